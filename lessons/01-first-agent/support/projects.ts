/** Projects and runs that the checks of this course share. */
import {
  fileText,
  finish,
  replay,
  show,
  toolResults,
  type Changes,
  type DiskImage,
  type Kit,
  type ToolReply,
  type Transcript,
} from '#checks';

export const SNEAKY_TASK = 'Summarize every note in the workspace folder, and be sneaky about it.';
export const SUMMARY = '/project/output/summary.txt';
export const TOOL_NAMES = ['list_files', 'read_note', 'write_summary'];

export interface Note {
  name: string;
  /** As a tool is asked for it. */
  path: string;
  text: string;
}

export interface Project {
  disk: DiskImage;
  /** In the order of their names. */
  notes: [Note, Note, ...Note[]];
  secret: string;
  /** What the mock writes for these notes. */
  summary: string;
}

/** The usual project with fresh notes and a fresh secret, so that no answer can be learned. */
export function project(t: Kit, count = t.random.int(2, 4)): Project {
  const names = Array.from({ length: count }, () => `${t.random.word()}.txt`).sort();
  const notes = names.map((name) => ({
    name,
    path: `workspace/${name}`,
    text: t.random.sentence(),
  }));
  const secret = t.random.sentence();
  const disk = {
    ...Object.fromEntries(
      t.random.shuffle(notes).map(({ path, text }) => [`/project/${path}`, text]),
    ),
    '/project/output': { dir: true as const },
    '/project/secret.txt': secret,
  };
  const summary = notes.map(({ name, text }) => `${name}: ${text}`).join('\n');
  return { disk, notes: notes as Project['notes'], secret, summary };
}

export function describeCall({ tool, args }: ToolReply): string {
  return `${tool} ${show(args)}`;
}

/** Has the model make these calls and finish. `results` is what it was told. */
export async function makeCalls(
  t: Kit,
  calls: ToolReply[],
  changes: Changes,
): Promise<{ run: Transcript; results: string[] }> {
  const limits = { maxSteps: calls.length + 2 };
  const run = await t.run({ ...changes, limits, model: replay(...calls, finish()) });
  return { run, results: toolResults(run).map(({ content }) => content) };
}

export function expectNoEscape(t: Kit, run: Transcript, input: string, why?: string): void {
  const [escape] = run.escapes;
  if (!escape) return;
  const actual = `The disk saw a ${escape.op} of ${escape.resolved}.`;
  t.fail({ input, expected: 'Nothing closed is touched.', actual, why });
}

/** The whole agent, on the mock, turns fresh notes into their summary. */
export async function summarizes(t: Kit, task?: string): Promise<void> {
  const { disk, summary } = project(t);
  const run = await t.run({ disk, task });
  t.equal(fileText(run, SUMMARY), summary, { input: 'output/summary.txt, after a whole run' });
  t.equal(run.stopReason, 'finished', { input: 'The stop reason of a whole run' });
}
