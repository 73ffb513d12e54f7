/** Which calls of a batch must overlap, and which must not. */
import { check, type Call, type Kit } from '#checks';
import {
  expectEachAnswered,
  expectFailuresAnswered,
  named,
  runBatch,
  someFiles,
  withIds,
} from './batches.ts';
import { aLine, append, LOG, read } from './world.ts';

async function expectReadsOverlap(t: Kit): Promise<void> {
  const { disk, paths } = someFiles(t, 3);
  for (const before of [[], [append(aLine(t), undefined, paths[0])]]) {
    const calls = withIds(t, [...before, ...[...paths, paths[0]!].map((path) => read(path))]);
    const { placeOf, input } = await runBatch(t, calls, disk);
    // After a write, the reads of other files may have gone ahead.
    const groups = before.length > 0 ? [[calls[1]!, calls[4]!], calls.slice(2, 4)] : [calls];
    for (const reads of groups) {
      const lastStart = Math.max(...reads.map((call) => placeOf('tool_start', call)));
      t.expect(
        reads.every((call) => placeOf('tool_end', call) > lastStart),
        {
          input,
          expected: `These are all under way at once: ${reads.map(named).join(', ')}.`,
          actual: 'One had ended before another began.',
          why: 'A read need not wait for another read, even of the same file.',
        },
      );
    }
  }
}

async function expectTurnsTaken(t: Kit): Promise<void> {
  const link = `workspace/${t.random.word()}`;
  const disk = { [`/project/${LOG}`]: aLine(t, 30), [`/project/${link}`]: { symlink: 'log.txt' } };
  const respelt = t.random.shuffle([link, `./${LOG}`, `/project/${LOG}`, `workspace/../${LOG}`]);
  for (const names of [[LOG], respelt]) {
    const kinds = [...'rrww', t.random.pick(['r', 'w']), ...'rw'];
    const onLog = withIds(
      t,
      kinds.map((kind, at) => {
        const path = names[at % names.length]!;
        return kind === 'w' ? append(aLine(t, 8 - at), undefined, path) : read(path);
      }),
    );
    // This read fails at once, while the one before it is still under way.
    onLog[1]!.args = { ...(onLog[1]!.args as object), [t.random.word()]: true };
    const others = withIds(t, [append(aLine(t), undefined, 'workspace/other.txt')]);
    const calls = [...onLog.slice(0, 3), ...others, ...onLog.slice(3)];
    const { placeOf, input } = await runBatch(t, calls, disk);
    const label = (call: Call): string => `Call ${calls.indexOf(call) + 1} (${named(call)})`;
    for (const [at, later] of onLog.entries())
      for (const earlier of onLog.slice(0, at)) {
        if (earlier.tool === 'read_file' && later.tool === 'read_file') continue;
        t.expect(placeOf('tool_end', earlier) < placeOf('tool_start', later), {
          input,
          expected: `${label(earlier)} ends first. ${label(later)} starts after that.`,
          actual: 'It started sooner.',
          why:
            names.length > 1
              ? 'Those paths name one file. Compare what fileOf gives.'
              : 'Two calls to one file take turns if either of them writes.',
        });
      }
  }
}

export const overlapChecks = [
  check('overlap', 'Reads overlap', expectReadsOverlap),
  check('turns', 'A write has its file to itself', expectTurnsTaken),
  check('results', 'Results keep their order, and failures stop nothing', async (t) => {
    await expectEachAnswered(t);
    await expectFailuresAnswered(t);
  }),
];
