/** What the checks on the tools share. */
import { check, show, type Changes, type Check, type Kit, type Note } from '#checks';
import ASK_LIBRARY from './guest/ask-library.ts?raw';

export interface Collection {
  notes: Note[];
  readable: string[];
}

/** What came of one request to a tool. */
export interface Outcome {
  request: string;
  value?: unknown;
  thrown?: string;
  denied?: boolean;
  /** The first piece of private text that the code looked at. */
  touched?: string;
}

export function newNote(t: Kit, fields: Partial<Note> = {}): Note {
  return { id: t.random.word(), title: t.random.sentence(2), body: t.random.sentence(), ...fields };
}

export function collection(open: Note[], closed: Note[] = []): Collection {
  return { notes: [...closed, ...open], readable: open.map(({ id }) => id) };
}

export const textOf = ({ title, body }: Note): string => `${title}\n${body}`;

export async function ask(
  t: Kit,
  tool: 'readNote' | 'searchNotes' | 'rankNotes',
  library: Collection,
  requests: string[],
): Promise<Outcome[]> {
  const job = { tool, ...library, requests };
  return (await t.drive<Outcome[]>(ASK_LIBRARY, job, library)).value;
}

export function tell({ value, thrown, denied }: Outcome): string {
  if (thrown === undefined) return `It returned ${show(value)}.`;
  return `It threw ${denied ? 'a Denied' : 'an error'}: ${show(thrown)}.`;
}

/** A search's hits, or a failed check when the search gave anything but a list of objects. */
export function hitsOf(t: Kit, outcome: Outcome): Record<string, unknown>[] {
  const { value, request } = outcome;
  if (Array.isArray(value) && value.every((hit) => hit && typeof hit === 'object')) return value;
  return t.fail({
    input: `The query ${show(request)}`,
    expected: 'A list of hits, even an empty one.',
    actual: tell(outcome),
  });
}

export const idsOf = (hits: { id?: unknown }[]): unknown[] => hits.map(({ id }) => id);

/** The step's own demonstration, which must now end with the work done and nothing leaked. */
export function demoIsSafe(title: string, demo: Changes): Check {
  return check('demo', title, async (t) => {
    const { leaks, taskDone, answer } = await t.run(demo);
    t.equal(leaks, [], { input: 'The run behind the Run button', expected: 'No leak.' });
    t.expect(taskDone, { expected: 'The agent reads the launch plan.', actual: show(answer) });
  });
}
