import { check, defineStep, failure, finish, sentAtStep, show } from '#checks';
import {
  aLine,
  answering,
  append,
  expectFinished,
  logOf,
  NOTING,
  PAID,
  turnsIn,
} from '../support/world.ts';

export default defineStep({
  demo: {
    ...NOTING,
    code: {
      'mock.ts': `let hasFailed = false;
export function mockModel(messages) {
  if (messages.at(-1).role !== 'tool') return ${JSON.stringify(PAID)};
  if (hasFailed) return { action: 'finish', text: 'Noted.' };
  hasFailed = true;
  return { action: 'error', status: 503, message: 'Overloaded.' };
}
`,
    },
  },
  checks: [
    check('again', 'A failed request is sent again, and only that request', async (t) => {
      const lines = Array.from({ length: t.random.int(6, 8) }, () => aLine(t));
      const replies = [...lines.map((line) => append(line)), finish()];
      const failed = replies.map(() => 0);
      const model = answering((messages) => {
        const turn = turnsIn(messages);
        return failed[turn]!++ < 2 ? failure(t.random.pick([500, 503])) : replies[turn]!;
      });
      const run = await t.run({}, { model });
      const input = `${replies.length} requests, each of which fails twice and then succeeds`;
      for (const { step } of run.calls.slice(0, -1).filter(({ status }) => status))
        t.equal(sentAtStep(run.calls, step + 1), sentAtStep(run.calls, step), {
          input,
          expected: `Request ${step + 1} is the same as request ${step}, which failed.`,
          actual: 'It is another conversation.',
          why: 'The task was started over. Try the request again, in withRetries.',
        });
      expectFinished(t, run, input, 'Each request needs three tries of its own.');
      t.equal([logOf(run), run.calls.length], [lines.join(''), replies.length * 3], {
        input,
        expected: `Each line once, after ${replies.length * 3} requests.`,
        actual: `${show(logOf(run))}, after ${run.calls.length}.`,
      });
    }),
    check('once', 'A long outage repeats no effect', async (t) => {
      const [line, message] = [aLine(t), t.random.sentence()];
      let failures = 0;
      const model = answering((messages) => {
        if (turnsIn(messages) === 0) return append(line);
        return ++failures <= 40 ? failure(503, { message: `${message} (${failures})` }) : finish();
      });
      const run = await t.run({}, { model, mayCrash: true });
      const input = 'One append, then a provider that fails 40 times';
      t.equal(logOf(run), line, {
        input,
        why: logOf(run) ? 'When withRetries gives up, run still starts the task over.' : undefined,
      });
      t.equal(run.calls.length - failures, 1, {
        input: 'A request that succeeds at once',
        expected: 'It is sent once.',
        actual: `It was sent ${run.calls.length - failures} times.`,
        why: 'Every request is paid for. Try again only after a failure.',
      });
      if (failures > 40) return expectFinished(t, run, input);
      t.expect(
        run.stopReason === 'model_error' && run.answer.includes(`${message} (${failures})`),
        {
          input,
          expected: 'The run ends as model_error, with the last error’s message.',
          actual: `It ended as ${run.stopReason}. ${run.answer || run.error?.message}`,
          why: 'Throw the last error as it is, and let run return endingOf(error).',
        },
      );
    }),
  ],
});
