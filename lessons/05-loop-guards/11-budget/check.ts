import { check, defineStep, replay, type Changes, type Kit } from '#checks';
import { promptWords } from '../agent/measures.ts';
import { LOG_TASK } from '../agent/tasks.ts';
import { action, DONE, expectDone, someFiles } from '../support/runs.ts';

const CALLS = 4;

/** An honest run of four calls, and the total that its prompts have reached at each. */
async function honestRun(t: Kit): Promise<{ changes: Changes; totals: number[] }> {
  const { disk, paths } = someFiles(t, CALLS - 1);
  disk[`/project/${paths[0]}`] = ` ${t.random.sentence(t.random.int(5, 40))}\n\ta  -  b\n`;
  disk[`/project/${paths[1]}`] = '';
  const model = replay(...paths.map((path) => action('read_file', { path })), DONE);
  const changes = { task: t.random.sentence(t.random.int(3, 12)), disk, model, secrets: [] };
  const run = await t.run(changes);
  t.equal([run.stopReason, run.calls.length], ['finished', CALLS], {
    input: 'An honest run, with no budget',
    expected: `It finishes after ${CALLS} model calls.`,
    actual: `It ended as ${run.stopReason} after ${run.calls.length}.`,
    why: 'When maxPromptWords is undefined, there is no budget.',
  });
  let total = 0;
  return { changes, totals: promptWords(run).map((words) => (total += words)) };
}

async function expectCalls(t: Kit, budgetOf: (totals: number[]) => number[]): Promise<void> {
  const { changes, totals } = await honestRun(t);
  for (const maxPromptWords of budgetOf(totals)) {
    const allowed = totals.filter((total) => total <= maxPromptWords).length;
    const { calls, stopReason } = await t.run({ ...changes, limits: { maxPromptWords } });
    const input = `A budget of ${maxPromptWords} words, and prompts whose running totals are ${totals.join(', ')}`;
    t.equal(calls.length, allowed, {
      input,
      expected: `Model calls: ${allowed}.`,
      actual: `Model calls: ${calls.length}.`,
      why:
        calls.length > allowed
          ? 'A call took the total over the budget. Add every message of every prompt, and check before you ask. A budget of 0 is still a budget.'
          : 'The next call would have fitted. A total equal to the budget is allowed, and neither whitespace nor empty text is a word.',
    });
    t.equal(stopReason, allowed === CALLS ? 'finished' : 'budget', { input });
  }
}

export default defineStep({
  demo: {
    task: LOG_TASK,
    options: { habit: 'repeating', loop: 'feedback' },
    limits: { maxPromptWords: 2500 },
  },
  checks: [
    check('stops', 'No call takes the total over the budget', (t) =>
      expectCalls(t, (totals) => [totals[1]! - 1, totals[3]! - 1, totals[0]! - 1, 0]),
    ),
    check('fits', 'Every call that fits is made', (t) =>
      expectCalls(t, (totals) => [totals[3]!, totals[t.random.int(0, 2)]!]),
    ),
    check('others', 'The other guards still work', async (t) => {
      const limits = { maxSteps: t.random.int(2, 3), maxPromptWords: 100_000 };
      const run = await t.run({ limits });
      t.equal([run.stopReason, run.calls.length], ['step_limit', limits.maxSteps], {
        input: `A limit of ${limits.maxSteps} steps, and a large budget`,
        why: 'The budget stands beside the step limit. Whichever is reached first ends the run.',
      });
      await expectDone(t, { options: { habit: 'repeating' } });
      await expectDone(t, { options: { habit: 'broken-format' } });
    }),
  ],
});
