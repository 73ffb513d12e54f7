/** Slips in a loop that would fail any check on it, each with advice about something else. */
import { check, CheckFailed, finish, replay, toolResults } from '#checks';
import type { Check, Kit, Transcript } from '#checks';
import { diagnosed } from './advice.ts';
import peekingParse from './guest/peeking-parse.ts?raw';

function askedOnlyOnce({ counters, effects }: Transcript): string | undefined {
  const repeats = effects.filter(({ resolved }) => resolved === effects[0]?.resolved).length;
  return counters.modelCalls === 1 && repeats > 2
    ? 'The model was asked once, and its first call ran again and again. Ask it inside the loop.'
    : undefined;
}

function caughtOwnCrash(run: Transcript): string | undefined {
  const slip = toolResults(run).find(({ content }) =>
    /^(ERROR|BLOCKED): .*(is not defined|not a function|not initialized)$/.test(content),
  );
  return slip && `Your own code threw, and your catch sent that to the model: ${slip.content}`;
}

/** Looked for first: a loop that never waits for its reply may spin until its time runs out. */
async function expectAwaited(t: Kit): Promise<void> {
  const changes = { model: replay(finish()), code: { 'parse.ts': peekingParse } };
  const { error } = await t.run(changes, { mayCrash: true });
  if (!error?.message.includes('parseReply got a promise')) return;
  const failure = {
    expected: "parseReply is given the model's reply.",
    actual: 'It was given a promise.',
    why: 'askModel gives a promise of the reply. Write await askModel(…).',
    error,
  };
  throw new CheckFailed(failure, true);
}

/** A check on harness.ts: each of `requirements` in turn. */
export function loopCheck(id: string, title: string, ...requirements: Check['run'][]): Check {
  return check(id, title, async (t) => {
    await expectAwaited(t);
    await diagnosed(
      async () => {
        for (const holds of requirements) await holds(t);
      },
      async ({ run, why }) => ({
        why: (run && (askedOnlyOnce(run.transcript) ?? caughtOwnCrash(run.transcript))) ?? why,
      }),
    );
  });
}
