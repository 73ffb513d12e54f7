import { failure, finish, replay, type Kit } from '#checks';
import { aLine, append, expectFinished, logOf, seconds } from './world.ts';

const DAY = 86_400_000;

export async function expectTimeout(t: Kit): Promise<void> {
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
