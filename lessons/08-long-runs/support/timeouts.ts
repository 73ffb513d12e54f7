import { batch, check, failure, finish, replay, type Kit } from '#checks';
import linger from './guest/linger.ts?raw';
import { aLine, append, expectFinished, logOf, seconds } from './world.ts';

const DAY = 86_400_000;

async function expectTimeout(t: Kit): Promise<void> {
  const [late, line] = [{ ...append(aLine(t)), delayMs: DAY }, aLine(t)];
  const replies = [late, append(line), late, failure(503, { delayMs: DAY }), finish()];
  const run = await t.run({ model: replay(...replies) }, { mayCrash: true });
  const input = 'Requests 1, 3 and 4 would take a day to answer';
  for (const call of run.calls.filter(({ step }) => [1, 3, 4].includes(step)))
    t.expect(call.aborted && call.ms! > 30_000 && call.ms! <= 600_000, {
      input,
      expected: `Request ${call.step} is aborted after more than 30 s, and within 10 minutes.`,
      actual:
        call.ms === undefined
          ? 'It was left open.'
          : `It ${call.aborted ? 'was aborted' : 'ended'} after ${seconds(call.ms)}.`,
      why: call.aborted
        ? 'Each request gets the whole time, counted from its own start.'
        : 'Only the signal that you pass to askModel ends a request.',
    });
  expectFinished(
    t,
    run,
    input,
    'A timeout needs status 0 to be retried, and the next try needs a new signal.',
  );
  t.equal(logOf(run), line, { input });
}

export const timeoutChecks = [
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
          reply.action === 'error' ? 'A request that fails at once' : 'A reply that comes at once',
        expected: 'The program can exit.',
        actual: `A timer kept it alive for ${seconds(elapsedMs)}.`,
        why: 'Clear the timer in a finally, so that a failure clears it too.',
        run: undefined,
      });
    }
  }),
];
