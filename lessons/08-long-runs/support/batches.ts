/** What holds for any batch of calls, however they are scheduled. */
import {
  batch,
  finish,
  replay,
  show,
  toolCall,
  type Call,
  type DiskImage,
  type Kit,
} from '#checks';
import { watch, type Watched } from './watch.ts';
import { aLine, append, expectFinished, LOG, logOf, read } from './world.ts';

export const withIds = (t: Kit, calls: Call[]): Call[] =>
  calls.map((call) => ({ ...call, id: t.random.word() }));

export const named = ({ tool, args }: Call): string =>
  `${tool} ${(args as { path?: string } | null)?.path ?? ''}`.trim();

/** Files that take less time to read the later they come. */
export function someFiles(t: Kit, count: number): { disk: DiskImage; paths: string[] } {
  const paths = Array.from({ length: count }, () => `workspace/${t.random.word()}.txt`);
  const texts = paths.map((path, at) => [`/project/${path}`, aLine(t, 1 + 8 * (count - at))]);
  return { disk: Object.fromEntries(texts), paths };
}

export function expectResultsInOrder(
  t: Kit,
  { added }: Watched,
  calls: Call[],
  input: string,
): void {
  const ids = added.filter(({ role }) => role === 'tool').map(({ callId }) => callId);
  t.equal(
    ids,
    calls.map(({ id }) => id),
    {
      input,
      expected: `Results for ${show(calls.map(({ id }) => id))}.`,
      actual: `Results for ${show(ids)}.`,
      why:
        ids.length === calls.length
          ? 'Add the results in the order of the calls, whichever ends first.'
          : 'Every call needs one result, whatever became of the others.',
    },
  );
}

export async function runBatch(
  t: Kit,
  calls: Call[],
  disk: DiskImage,
): Promise<Watched & { input: string }> {
  const watched = await watch(t, { disk, model: replay(batch(...calls), finish()) });
  const input = `One reply: ${calls.map(named).join(', ')}`;
  expectResultsInOrder(t, watched, calls, input);
  expectFinished(t, watched.run, input);
  const starts = watched.run.events.filter(({ event }) => event === 'tool_start');
  t.equal(starts.length, calls.length, {
    input,
    expected: 'Each call runs once.',
    actual: `${calls.length} calls made ${starts.length} runs.`,
    why: 'Run them all, even after one has failed, and even two that look alike.',
  });
  return { ...watched, input };
}

export async function expectEachAnswered(t: Kit): Promise<void> {
  const { disk, paths } = someFiles(t, t.random.int(3, 5));
  const { added, input } = await runBatch(
    t,
    withIds(
      t,
      paths.map((path) => read(path)),
    ),
    disk,
  );
  const results = added.filter(({ role }) => role === 'tool');
  t.equal(
    results.map(({ content, isError }) => [content, !!isError]),
    Object.values(disk).map((text) => [text, false]),
    { input, why: 'Each result holds what its own call gave, and is no error.' },
  );
}

export async function expectFailuresAnswered(t: Kit): Promise<void> {
  const [first, last, missing] = [aLine(t), aLine(t), `${t.random.word()}.txt`];
  const failing: [Call, string][] = t.random.shuffle([
    [read(`workspace/${missing}`), missing],
    [append(aLine(t), undefined, 'secret.txt'), 'blocked'],
    [toolCall('send_mail', null), 'unknown tool'],
    [toolCall('append_file', { path: LOG }), 'needs "text"'],
  ]);
  const twice = [append(last), append(last)];
  const calls = withIds(t, [append(first), ...failing.map(([call]) => call), ...twice]);
  const { run, added, input } = await runBatch(t, calls, { '/project/workspace': { dir: true } });
  for (const [at, [call, words]] of failing.entries()) {
    const result = added.find(({ callId }) => callId === calls[at + 1]!.id)!;
    t.expect(result.isError && result.content.includes(words), {
      input: `${named(call)}, which fails`,
      expected: 'A result with isError, which holds the error’s message.',
      actual: show(result),
      why: 'The model needs to know that the call failed, and why.',
    });
  }
  t.equal(logOf(run), first + last + last, { input });
}

export async function expectEffectsInOrder(t: Kit): Promise<void> {
  const lines = [aLine(t, 30), aLine(t, 12), aLine(t, 1)];
  const calls = withIds(t, [...lines.map((line) => append(line)), read(LOG)]);
  const { run, added, input } = await runBatch(t, calls, { '/project/workspace': { dir: true } });
  const why = 'A short text travels faster. A call must wait for the earlier writes to its file.';
  t.equal(logOf(run), lines.join(''), { input, why });
  t.equal(added.at(-2)!.content, lines.join(''), { input: `${input}: the read’s result`, why });
}
