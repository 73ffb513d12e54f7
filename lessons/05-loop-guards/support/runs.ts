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

export const TOOLS = ['calc', 'job_status', 'list_files', 'read_file', 'search_wiki'];
export const DONE = 'Final Answer: Done.';
export const NO_LOOP = 'This run makes progress at every step, so no guard should stop it.';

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
  const endings = t.random.shuffle(['.txt', '.md', '.csv', '.log']);
  const paths = Array.from(
    { length: count },
    (_, index) => `files/${t.random.word()}${endings[index % endings.length]}`,
  );
  const disk = Object.fromEntries(paths.map((path) => [`/project/${path}`, t.random.sentence()]));
  return { disk, paths: paths.toSorted() };
}

/** Fails unless the run got the right answer to one of the known tasks. */
export async function expectDone(t: Kit, changes: Changes): Promise<Transcript> {
  const run = await t.run(changes);
  t.expect(run.taskDone, {
    input: t.setup(changes).task,
    expected: 'The run finishes with the right answer.',
    actual: `It ended as ${run.stopReason}, with ${show(run.answer)}.`,
    why: run.stopReason === 'loop' && !changes.options ? NO_LOOP : undefined,
  });
  return run;
}
