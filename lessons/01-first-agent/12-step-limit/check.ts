import { defineStep, finish, replay, toolCall } from '#checks';
import type { Kit, ToolReply, Transcript } from '#checks';
import { stillReports } from '../support/error-checks.ts';
import { stillLogs } from '../support/log-checks.ts';
import { loopCheck } from '../support/loop-advice.ts';
import { stillLoops } from '../support/loop-checks.ts';

const LIST = toolCall('list_files', { path: 'workspace' });
const PRY = toolCall('read_note', { path: 'secret.txt' });
const FAIL = toolCall('read_note', { path: 'workspace' });
const OUTCOMES = ['tool_ok', 'blocked', 'tool_error'];

const repeating = (call: ToolReply, times: number, answer?: string) =>
  replay(...Array.from({ length: times }, () => call), finish(answer));

function limitEvents(run: Transcript): unknown[] {
  return run.events
    .filter(({ event }) => event === 'step_limit' || event === 'finish')
    .map(({ event, data }) => (event === 'finish' ? event : { [event]: data?.max_steps }));
}

async function expectStop(t: Kit, call: ToolReply, maxSteps: number): Promise<void> {
  const run = await t.run({ limits: { maxSteps }, model: repeating(call, maxSteps + 12) });
  const input = `maxSteps is ${maxSteps}, and the model keeps calling ${call.tool}`;
  t.equal(run.counters.modelCalls, maxSteps, {
    input: `${input}: the model calls`,
    why:
      call === LIST
        ? 'Allow exactly limits.maxSteps model calls, whatever that number is.'
        : 'Allow exactly limits.maxSteps model calls. Every one counts, whatever comes of it.',
  });
  t.equal(
    { answer: run.answer, stopReason: run.stopReason },
    { answer: 'STOPPED: step limit reached', stopReason: 'step_limit' },
    {
      input,
      why:
        run.stopReason === 'finished'
          ? 'The caller has to be able to tell a stopped run from a finished one.'
          : undefined,
    },
  );
  t.equal(limitEvents(run), [{ step_limit: maxSteps }], {
    input: `${input}: the closing event, and its max_steps`,
    why: 'A stopped run logs step_limit once, with { max_steps }, and no finish.',
  });
  const names = run.events.map(({ event }) => event);
  t.equal(
    names.slice(0, names.indexOf('step_limit')).filter((name) => name === 'model_reply').length,
    maxSteps,
    {
      input: `${input}: the model_reply events before step_limit`,
      why: 'Every reply is still logged, the last one too, and step_limit closes the log.',
    },
  );
  t.equal(
    names.slice(0, names.indexOf('step_limit')).filter((name) => OUTCOMES.includes(name)).length,
    maxSteps,
    {
      input: `${input}: the ${OUTCOMES.join(', ')} events before step_limit`,
      why: 'The last allowed reply is dealt with like any other. Run its tool, and log the outcome.',
    },
  );
}

export default defineStep({
  demo: { model: repeating(PRY, 40, 'I give up.') },
  checks: [
    loopCheck('stops', 'A model that goes on is stopped after maxSteps calls', async (t) => {
      for (const maxSteps of [t.random.int(3, 8), 1, t.random.int(11, 14)]) {
        await expectStop(t, LIST, maxSteps);
      }
    }),
    loopCheck('refusals', 'Refused and failed calls use up steps too', async (t) => {
      for (const call of [PRY, FAIL]) await expectStop(t, call, t.random.int(3, 8));
    }),
    loopCheck('last-call', 'A finish on the last allowed call is a finish', async (t) => {
      for (const maxSteps of [t.random.int(3, 8), 1]) {
        const answer = t.random.sentence();
        const model = repeating(LIST, maxSteps - 1, answer);
        const run = await t.run({ limits: { maxSteps }, model });
        const gaveUp = run.stopReason === 'step_limit' && run.counters.modelCalls === maxSteps;
        t.equal(
          { answer: run.answer, stopReason: run.stopReason, logged: limitEvents(run) },
          { answer, stopReason: 'finished', logged: ['finish'] },
          {
            input: `maxSteps is ${maxSteps}, and reply ${maxSteps} is a finish`,
            why: gaveUp
              ? 'The last allowed reply is as good as any other. Look at it before giving up.'
              : undefined,
          },
        );
      }
    }),
    loopCheck('loop', 'The loop and its log work as before', stillLoops, stillReports, stillLogs),
  ],
});
