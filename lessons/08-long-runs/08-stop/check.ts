import {
  batch,
  check,
  defineStep,
  failure,
  finish,
  replay,
  show,
  type Call,
  type Changes,
  type Kit,
} from '#checks';
import { diskWith } from '../agent/ledger.ts';
import { expectResultsInOrder, named, someFiles, withIds } from '../support/batches.ts';
import { choosingChecks } from '../support/choosing.ts';
import { overlapChecks } from '../support/overlap.ts';
import { outage } from '../support/requests.ts';
import { timeoutChecks } from '../support/timeouts.ts';
import { watch, type Watched } from '../support/watch.ts';
import { aLine, append, read, seconds } from '../support/world.ts';

async function stopAt(
  t: Kit,
  atMs: number,
  changes: Changes,
  input: string,
  why?: string,
): Promise<Watched> {
  const watched = await watch(t, { ...changes, interruptions: [{ kind: 'stop', atMs }] });
  const { run, returnedAt } = watched;
  t.expect(run.stopReason === 'stopped' && returnedAt <= atMs + 1000, {
    input,
    expected: `The run ends as stopped, by ${seconds(atMs + 1000)}.`,
    actual: `It ended as ${run.stopReason}, at ${seconds(returnedAt)}.`,
    why,
  });
  return watched;
}

function expectTrueResult(
  t: Kit,
  { run, added, placeOf }: Watched,
  call: Call,
  input: string,
): void {
  const stop = run.interruptions![0]!.events;
  const [start, end] = [placeOf('tool_start', call), placeOf('tool_end', call)];
  t.expect(start < stop || start === Infinity, {
    input,
    expected: 'No call starts after Stop.',
    actual: `${named(call)} did.`,
    why: 'Look at the signal just before each call, once it has waited its turn.',
  });
  const result = added.find(({ callId }) => callId === call.id)!;
  const hasFailed = Math.min(placeOf('tool_error', call), placeOf('blocked', call)) < stop;
  const [state, mark, why] =
    end < stop
      ? ['had ended', undefined, 'A call that ended before Stop keeps its own result.']
      : start < stop
        ? [
            'was running',
            'INTERRUPTED',
            'It may have had its effect. Any other result invites the model to repeat it.',
          ]
        : ['had not begun', 'CANCELLED', 'You know that this one did not run, so say so.'];
  const said = /^(INTERRUPTED|CANCELLED)/.exec(result.content)?.[0];
  t.equal([said, !!result.isError], [mark, !!mark || hasFailed], {
    input: `${input}. ${named(call)} ${state}`,
    expected: mark ? `An error result that starts with ${mark}.` : 'Its own result.',
    actual: show(result),
    why: mark && said === mark ? 'The text is right. Mark it as an error too, with isError.' : why,
  });
}

export default defineStep({
  demo: { disk: diskWith(3), interruptions: [{ kind: 'stop', atMs: 1340 }] },
  checks: [
    check('request', 'Stop aborts a request', async (t) => {
      const atMs = t.random.int(500, 9000);
      const model = replay(append(aLine(t)), { ...finish(), delayMs: 25_000 }, finish());
      const input = `Stop at ${seconds(atMs)}, while the second reply is on its way`;
      const why = 'The request’s signal must abort on Stop too.';
      const { run } = await stopAt(t, atMs, { model }, input, why);
      t.expect(run.calls[1]?.aborted && run.calls[1].at! + run.calls[1].ms! <= atMs + 1000, {
        input,
        expected: 'The request is aborted.',
        actual: 'It was left to run.',
        why,
      });
    }),
    check('wait', 'Stop ends a wait', async (t) => {
      const atMs = t.random.int(500, 9000);
      const model = replay(failure(429, { retryAfter: 50 }), finish());
      const input = `Stop at ${seconds(atMs)}, in a wait of 50 s`;
      await stopAt(t, atMs, { model }, input, 'The sleep between tries must listen for Stop.');

      // The curve is the learner's, so a run with no Stop shows where its last wait begins.
      const busy = { model: replay(...outage(failure(503))) };
      const begins = (await watch(t, busy)).run.calls.at(-2)?.at ?? 0;
      const interruptions = [{ kind: 'stop', atMs: begins + 1 } as const];
      const { returnedAt } = await watch(t, { ...busy, interruptions });
      t.expect(returnedAt <= begins + 1001, {
        input: `Stop at ${seconds(begins)}, in a wait after status 503`,
        expected: 'The run ends within a second.',
        actual: `It ended at ${seconds(returnedAt)}.`,
        why: 'Every wait must listen for Stop, with a retryAfter or without.',
      });
    }),
    check('batch', 'Each call of a stopped batch gets a true result', async (t) => {
      const { disk, paths } = someFiles(t, 5);
      const line = (): Call => append(aLine(t).padStart(50, '.'));
      const calls = withIds(t, [
        // It is refused, and the word in its error's message has nothing to do with Stop.
        read('aborted.txt'),
        ...paths.map((path) => read(path)),
        line(),
        line(),
        line(),
        line(),
      ]);
      // Four appends take 600 ms in turn, so each moment falls inside the batch, in any design.
      for (const atMs of [
        t.random.int(5, 45),
        t.random.int(55, 95),
        t.random.int(260, 295),
        t.random.int(405, 445),
      ]) {
        const input = `Stop at ${atMs} ms, in a batch of six reads and four appends`;
        const watched = await stopAt(
          t,
          atMs,
          { disk, model: replay(batch(...calls), finish()) },
          input,
        );
        expectResultsInOrder(t, watched, calls, input);
        for (const call of calls) expectTrueResult(t, watched, call, input);
      }
    }),
    check('as-before', 'With no Stop, all is as before', async (t) => {
      for (const { run } of [...choosingChecks, ...timeoutChecks, ...overlapChecks]) await run(t);
    }),
  ],
});
