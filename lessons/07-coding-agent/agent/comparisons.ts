import type { Comparison, ComparisonRun, ComparisonTask, ComparisonVariant } from '#checks';
import { LARGE_FILE } from './workload.ts';

const PROJECTS: ComparisonTask[] = [
  { id: 'small-files', label: 'Small files', changes: {} },
  { id: 'large-file', label: 'One large file', changes: LARGE_FILE },
];

const WHOLE = { toolSet: 'whole-file' };
const RANGES = { toolSet: 'ranges' };

const TOOL_SETS: ComparisonVariant[] = [
  { id: 'whole-file', label: 'Whole files', changes: { options: WHOLE } },
  { id: 'ranges', label: 'Search and ranges', changes: { options: RANGES } },
];

const format = (count: number): string => count.toLocaleString('en-US');
const input = ({ transcript }: ComparisonRun): number => transcript.counters.inputTokens ?? 0;
const total = (runs: ComparisonRun[], of: (run: ComparisonRun) => number): string =>
  format(runs.reduce((sum, run) => sum + of(run), 0));

function cell(run: ComparisonRun): { text: string; good: boolean } {
  const good = run.transcript.taskDone === true;
  return { text: `${format(input(run))} input tokens${good ? '' : ', not done'}`, good };
}

/** A run that gives up is cheap, and that is no saving. */
const failure = ({ transcript }: ComparisonRun): string | undefined =>
  transcript.taskDone ? undefined : 'The work was not finished.';

const MEASURES: Comparison['measures'] = [
  { label: 'Model calls', of: (runs) => total(runs, (run) => run.transcript.calls.length) },
  { label: 'Input tokens', of: (runs) => total(runs, input) },
  {
    label: 'Output tokens',
    of: (runs) => total(runs, (run) => run.transcript.counters.outputTokens ?? 0),
  },
  {
    label: 'Peak input',
    of: (runs) =>
      format(
        Math.max(
          0,
          ...runs.flatMap((run) =>
            run.transcript.calls.map(({ usage }) => usage?.inputTokens ?? 0),
          ),
        ),
      ),
  },
];

const shared = { rowHeading: 'Project', tasks: PROJECTS, cell, failure, countsTokens: true };

export const COMPARISONS: Comparison[] = [
  {
    ...shared,
    id: 'clearing',
    title: 'What clearing saves',
    description:
      'The same conversations with whole-file reads, first sending every tool result, then clearing all but the last three.',
    variants: [
      { id: 'kept', label: 'Results kept', changes: { options: WHOLE } },
      {
        id: 'cleared',
        label: 'Old results cleared',
        changes: { options: { ...WHOLE, clearResults: true } },
      },
    ],
    measures: MEASURES,
  },
  {
    ...shared,
    id: 'tool-sets',
    title: 'The workload under both tool sets',
    description:
      'Each project runs once with whole-file reads, and once with search and ranges. “Done” means that the files and the changes are there; the app is not started.',
    variants: TOOL_SETS,
    measures: [
      ...MEASURES,
      {
        label: 'Failed tool calls',
        of: (runs) =>
          total(runs, (run) => run.transcript.messages.filter(({ isError }) => isError).length),
      },
    ],
    wantsRealModel: true,
  },
];
