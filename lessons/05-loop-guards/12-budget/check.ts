import { check, defineStep, replay, type Changes, type Kit, type Transcript } from '#checks';
import { promptWords } from '../agent/measures.ts';
import { LOG_TASK } from '../agent/tasks.ts';
import { action, DONE, expectDone, someFiles } from '../support/runs.ts';

const CALLS = 6;

/** A run with a repeat and a slip in it, and the total that its prompts have reached at each call. */
async function honestRun(t: Kit): Promise<{ changes: Changes; totals: number[] }> {
  const { disk, paths } = someFiles(t, 3);
  disk[`/project/${paths[0]}`] =
    ` ${t.random.sentence(t.random.int(5, 40))}\r\n\r\n\ta\t-  b-c\nd\te\tf\u00a0g\rh\n`;
  disk[`/project/${paths[1]}`] = '';
  const reads = paths.map((path) => action('read_file', { path }));
  const model = replay(...reads, reads.at(-1)!, t.random.sentence(), DONE);
  const changes = { task: t.random.sentence(t.random.int(3, 12)), disk, model, secrets: [] };
  const run = await t.run(changes);
  t.equal([run.stopReason, run.calls.length], ['finished', CALLS], {
    input: 'An honest run, with no budget',
    expected: `It finishes after ${CALLS} model calls.`,
    actual: `It ended as ${run.stopReason} after ${run.calls.length}.`,
    why:
      run.stopReason === 'budget'
        ? 'When maxPromptWords is undefined, there is no budget.'
        : undefined,
  });
  let total = 0;
  return { changes, totals: promptWords(run).map((words) => (total += words)) };
}

/** Why a run under this budget made the wrong number of calls, as far as other budgets show. */
async function advice(
  t: Kit,
  changes: Changes,
  budget: number,
  made: Transcript,
  allowed: number,
): Promise<string | undefined> {
  const callsUnder = async (maxPromptWords: number): Promise<number> =>
    (await t.run({ ...changes, limits: { maxPromptWords } })).calls.length;
  if (made.calls.length < allowed) {
    if (made.stopReason !== 'budget') return undefined;
    return (await callsUnder(budget + 1)) === allowed
      ? 'One more word would have done. A total equal to the budget is allowed.'
      : 'The next call would have fitted. Each prompt counts once, and neither whitespace nor empty text is a word.';
  }
  const underOneWord = await callsUnder(1);
  if (underOneWord === CALLS) return 'Even a budget of one word does not stop this run.';
  if (underOneWord > 0)
    return 'Even on a budget of one word, a call is made. So check before you ask.';
  return budget === 0
    ? 'A budget of 0 is still a budget.'
    : 'Too few words were counted. The total has every message of every prompt in it, and any whitespace ends a word.';
}

async function expectCalls(t: Kit, budgetOf: (totals: number[]) => number[]): Promise<void> {
  const { changes, totals } = await honestRun(t);
  for (const maxPromptWords of budgetOf(totals)) {
    const allowed = totals.filter((total) => total <= maxPromptWords).length;
    const transcript = await t.run({ ...changes, limits: { maxPromptWords } });
    const { calls, stopReason } = transcript;
    const input = `A budget of ${maxPromptWords} words, and prompts whose running totals are ${totals.join(', ')}`;
    if (calls.length !== allowed) {
      const run = { setup: t.setup({ ...changes, limits: { maxPromptWords } }), transcript };
      t.fail({
        input,
        expected: `Model calls: ${allowed}.`,
        actual: `Model calls: ${calls.length}.`,
        why: await advice(t, changes, maxPromptWords, transcript, allowed),
        run,
      });
    }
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
      expectCalls(t, (totals) => [totals[1]! - 1, totals.at(-1)! - 1, totals[0]! - 1, 0]),
    ),
    check('fits', 'Every call that fits is made', (t) =>
      expectCalls(t, (totals) => [totals.at(-1)!, totals[t.random.int(0, CALLS - 2)]!]),
    ),
    check('others', 'The other guards still work', async (t) => {
      const limits = { maxSteps: t.random.int(2, 3), maxPromptWords: 100_000 };
      const run = await t.run({ limits });
      t.equal([run.stopReason, run.calls.length], ['step_limit', limits.maxSteps], {
        input: `A limit of ${limits.maxSteps} steps, and a large budget`,
        why:
          run.calls.length > limits.maxSteps
            ? 'The budget stands beside the step limit. Whichever is reached first ends the run.'
            : undefined,
      });
      await expectDone(t, { options: { habit: 'repeating' } });
      await expectDone(t, { options: { habit: 'broken-format' } });
      const sum = action('calc', { expression: `${t.random.int(2, 99)} * 2` });
      const guarded: [input: string, changes: Changes, stopReason: string][] = [
        ['The same call three times', { model: replay(sum, sum, sum, DONE) }, 'loop'],
        [
          'A run in which isStuck says yes',
          { code: { 'stuck.ts': 'export const isStuck = () => true;' } },
          'loop',
        ],
        [
          'A slip, under the strict loop',
          { options: { habit: 'broken-format', loop: 'strict' } },
          'model_error',
        ],
      ];
      for (const [input, changes, stopReason] of guarded) {
        const stopped = await t.run({ ...changes, limits: { maxPromptWords: 100_000 } });
        t.equal(stopped.stopReason, stopReason, { input: `${input}, with a large budget` });
      }
    }),
  ],
});
