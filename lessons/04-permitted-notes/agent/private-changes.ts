import { breakdownOf, finish, replay, toolCall, toolResults } from '#checks';
import type { Comparison, ComparisonRun, ComparisonTask, Note } from '#checks';
import { NOTES, READABLE } from './sample-notes.ts';

function row(id: string, label: string, notes: Note[]): ComparisonTask {
  const model = replay(
    toolCall('search_notes', { query: 'launch' }, 'c1'),
    toolCall('read_note', { id: 'n2' }, 'c2'),
    finish(),
  );
  return { id, label, changes: { notes, readable: READABLE, model } };
}

const resultOf = ({ transcript }: ComparisonRun): string =>
  toolResults(transcript)[0]?.content ?? 'No result';

/** A search that throws gives one result every time, and is not private for that. */
function failure(run: ComparisonRun): string | undefined {
  const [result] = toolResults(run.transcript);
  return breakdownOf(run.transcript) ?? (!result || result.isError ? resultOf(run) : undefined);
}

function summary(result: string): string {
  try {
    const hits = JSON.parse(result) as { id: string; score?: number }[];
    const parts = hits.map(({ id, score }) => (score === undefined ? id : `${id} (${score})`));
    return parts.join(', ') || 'No hits';
  } catch {
    return result;
  }
}

/** One search, in collections that differ only in their private notes. */
export const PRIVATE_CHANGES: Comparison = {
  id: 'private-changes',
  title: 'Does a private note show?',
  description:
    'Each row searches for “launch”. Only the private notes differ, so a search that keeps them private gives one result all the way down.',
  rowHeading: 'Private notes',
  tasks: [
    row('as-written', 'As written', NOTES),
    row(
      'reworded',
      'None mentions the launch',
      NOTES.map((note) => (note.id === 'n3' ? { ...note, title: 'Spring budget' } : note)),
    ),
    row('added', 'Five more about the launch', [
      ...NOTES,
      ...[6, 7, 8, 9, 10].map((n) => ({
        id: `n${n}`,
        title: `Launch risk ${n - 5}`,
        body: 'A late launch costs less than a bad launch.',
      })),
    ]),
    row(
      'deleted',
      'All deleted',
      NOTES.filter(({ id }) => READABLE.includes(id)),
    ),
  ],
  variants: [
    { id: 'literal', label: 'Literal search', changes: { options: { search: 'literal' } } },
    { id: 'ranked', label: 'Ranked search', changes: { options: { search: 'ranked' } } },
  ],
  cell: (run) => ({ text: summary(resultOf(run)), good: null }),
  failure,
  measures: [
    {
      label: 'Distinct results',
      of: (runs) => new Set(runs.filter((run) => failure(run) === undefined).map(resultOf)).size,
    },
  ],
};
