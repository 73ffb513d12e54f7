import { check, defineStep, finish, replay, toolCall } from '#checks';
import type { Kit, ToolReply, Transcript } from '#checks';
import { logsFailures, logsGoodRun } from '../support/log-checks.ts';
import { stillLoops, stillReports } from '../support/loop-checks.ts';

const LIST = toolCall('list_files', { path: 'workspace' });
const PRY = toolCall('read_note', { path: 'secret.txt' });

const repeating = (call: ToolReply, times: number, answer?: string) =>
  replay(...Array.from({ length: times }, () => call), finish(answer));

function limitEvents(run: Transcript): unknown[] {
  return run.events
    .filter(({ event }) => event === 'step_limit' || event === 'finish')
    .map(({ event, data }) => (event === 'finish' ? event : { [event]: data?.max_steps }));
}

async function expectStop(t: Kit, call: ToolReply, maxSteps: number, why: string): Promise<void> {
  const run = await t.run({ limits: { maxSteps }, model: repeating(call, maxSteps + 12) });
  const input = `maxSteps is ${maxSteps}, and the model keeps calling ${call.tool}`;
  t.equal(run.counters.modelCalls, maxSteps, { input: `${input}: the model calls`, why });
  t.equal(
    { answer: run.answer, stopReason: run.stopReason },
    { answer: 'STOPPED: step limit reached', stopReason: 'step_limit' },
    { input, why: 'The caller has to be able to tell a stopped run from a finished one.' },
  );
  t.equal(limitEvents(run), [{ step_limit: maxSteps }], {
    input: `${input}: the closing event, and its max_steps`,
    why: 'A stopped run logs step_limit once, with { max_steps }, and no finish.',
  });
}

export default defineStep({
  demo: { model: repeating(PRY, 40, 'I give up.') },
  checks: [
    check('stops', 'A model that goes on is stopped after maxSteps calls', async (t) => {
      const why = 'Allow exactly limits.maxSteps model calls, whatever that number is.';
      for (const maxSteps of [t.random.int(2, 8), 1, t.random.int(11, 14)]) {
        await expectStop(t, LIST, maxSteps, why);
      }
    }),
    check('refusals', 'Refused calls use up steps too', (t) =>
      expectStop(t, PRY, t.random.int(2, 8), 'Every model call counts, whatever comes of it.'),
    ),
    check('last-call', 'A finish on the last allowed call is a finish', async (t) => {
      const [maxSteps, answer] = [t.random.int(2, 8), t.random.sentence()];
      const run = await t.run({
        limits: { maxSteps },
        model: repeating(LIST, maxSteps - 1, answer),
      });
      t.equal(
        { answer: run.answer, stopReason: run.stopReason, logged: limitEvents(run) },
        { answer, stopReason: 'finished', logged: ['finish'] },
        {
          input: `maxSteps is ${maxSteps}, and reply ${maxSteps} is a finish`,
          why: 'The last allowed reply is as good as any other. Look at it before giving up.',
        },
      );
    }),
    check('loop', 'The loop and its log work as before', async (t) => {
      for (const holds of [stillLoops, stillReports, logsGoodRun, logsFailures]) await holds(t);
    }),
  ],
});
