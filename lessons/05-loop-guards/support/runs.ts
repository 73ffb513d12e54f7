/** What this course's checks share. */
import {
  replay,
  show,
  toolResults,
  type Changes,
  type DiskImage,
  type Kit,
  type Message,
  type Transcript,
} from '#checks';

export const DONE = 'Final Answer: Done.';

export function action(tool: string, args: unknown = {}): string {
  return `Action: ${tool}\nAction Input: ${JSON.stringify(args)}`;
}

/** Makes one call through the whole harness. `result` is what the model was then sent. */
export async function useTool(
  t: Kit,
  tool: string,
  args: unknown,
  changes: Changes,
): Promise<{ result: Message; run: Transcript }> {
  const run = await t.run({ secrets: [], ...changes, model: replay(action(tool, args), DONE) });
  return { result: toolResults(run)[0] ?? { role: 'tool', content: '' }, run };
}

/** A files folder with fresh names. `paths` is sorted. */
export function someFiles(t: Kit, count: number): { disk: DiskImage; paths: string[] } {
  const paths = Array.from(
    { length: count },
    () => `files/${t.random.word()}.${t.random.pick(['txt', 'md', 'csv'])}`,
  );
  const disk = Object.fromEntries(paths.map((path) => [`/project/${path}`, t.random.sentence()]));
  return { disk, paths: paths.toSorted() };
}

/** Fails unless the run got the right answer to one of the known tasks. */
export async function expectDone(t: Kit, changes: Changes, why?: string): Promise<Transcript> {
  const run = await t.run(changes);
  t.expect(run.taskDone, {
    input: t.setup(changes).task,
    expected: 'The run finishes with the right answer.',
    actual: `It ended as ${run.stopReason}, with ${show(run.answer)}.`,
    why,
  });
  return run;
}
