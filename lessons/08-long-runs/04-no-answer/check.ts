import { batch, check, defineStep, failure, finish, replay } from '#checks';
import { expectTimeout } from '../support/timeouts.ts';
import { aLine, append, expectFinished, logOf, NOTING, PAID, seconds } from '../support/world.ts';
import linger from './guest/linger.ts?raw';

export default defineStep({
  demo: { ...NOTING, model: replay(PAID, { ...finish(), delayMs: 86_400_000 }, finish()) },
  checks: [
    check('aborts', 'A silent request is aborted, and made again', expectTimeout),
    check('patient', 'Slow replies still arrive', async (t) => {
      const lines = Array.from({ length: 22 }, () => aLine(t, 1));
      const replies = [...lines.map((line) => append(line)), finish()];
      const run = await t.run(
        { model: replay(...replies.map((reply) => ({ ...reply, delayMs: 30_000 }))) },
        { mayCrash: true },
      );
      const input = `${replies.length} replies, which take 30 s each`;
      const why = 'Each request gets more than 30 s of its own.';
      expectFinished(t, run, input, why);
      t.equal(logOf(run), lines.join(''), { input, why });
    }),
    check('unchanged', 'Other errors, and batches, come as they are', async (t) => {
      const message = t.random.sentence();
      const calls = batch(append(aLine(t)), append(aLine(t)));
      const run = await t.run({ model: replay(calls, failure(401, { message }), finish()) });
      t.expect(run.calls[0]?.raw && run.calls[0].tools?.length, {
        expected: 'The request has its tools, and raw: true.',
        actual: 'It does not.',
        why: 'Pass the signal beside raw: true, not in its place.',
      });
      t.expect(run.calls.length === 2 && run.answer.includes(`${message} (status 401)`), {
        input: 'Status 401, on request 2',
        expected: 'The run ends there, with that error.',
        actual: `After ${run.calls.length} requests: ${run.answer}`,
        why: 'Only a timeout gets status 0. Any other error passes through.',
      });
      const { calls: tries } = await t.run({ model: replay() });
      t.equal(tries.length, 1, {
        input: 'An error with no status, from a replay that has run out',
        expected: 'The run ends there.',
        actual: `It was tried ${tries.length} times.`,
        why: 'An error with no status need not be a timeout. Ask your signal whether it aborted.',
      });
    }),
    check('tidy', 'No timer outlives its request', async (t) => {
      for (const reply of [finish(), failure(401)]) {
        const changes = { code: { 'harness.ts': linger }, model: replay(reply) };
        const { elapsedMs = 0 } = await t.run(changes, { mayCrash: true });
        t.expect(elapsedMs < 1000, {
          input:
            reply.action === 'error'
              ? 'A request that fails at once'
              : 'A reply that comes at once',
          expected: 'The program can exit.',
          actual: `A timer kept it alive for ${seconds(elapsedMs)}.`,
          why: 'Clear the timer in a finally, so that a failure clears it too.',
          run: undefined,
        });
      }
    }),
  ],
});
