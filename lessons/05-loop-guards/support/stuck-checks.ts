import { check, replay, show, type Check, type Kit } from '#checks';
import { CORE_TASKS, POLLING_TASK } from '../agent/tasks.ts';
import { callEach } from './call-each.ts';
import { action, DONE, expectDone } from './runs.ts';

export interface Step {
  tool: string;
  args: Record<string, unknown>;
  result: string;
}

export type History = [steps: Step[], why: string];

export function someStep(t: Kit, tool = t.random.word()): Step {
  return { tool, args: { query: t.random.word() }, result: t.random.sentence() };
}

export async function expectStuck(t: Kit, stuck: boolean, histories: History[]): Promise<void> {
  const inputs = histories.map(([steps]) => steps);
  const outcomes = await callEach(t, 'isStuck', inputs);
  for (const [index, [steps, why]] of histories.entries()) {
    const { value, threw } = outcomes[index]!;
    t.expect(!threw && Boolean(value) === stuck, {
      input: steps.map(({ tool, args, result }) => `${tool} ${show(args)} → ${result}`).join('\n'),
      expected: `isStuck gives ${stuck}.`,
      actual: threw ? `It threw ${threw}` : `It gave ${show(value)}.`,
      why: threw
        ? 'isStuck must cope with a history of any length, and with arguments of any type, even ones that hold no words.'
        : why,
      run: undefined,
    });
  }
}

/** The habit, run through the whole harness, is stopped as soon as its pattern is complete. */
export async function expectStopped(t: Kit, habit: string, calls: number): Promise<void> {
  const run = await t.run({ options: { habit } });
  t.expect(run.stopReason === 'loop' && run.calls.length === calls, {
    input: `The ${habit} model`,
    expected: `The run ends as loop after ${calls} model calls.`,
    actual: `It ended as ${run.stopReason} after ${run.calls.length}.`,
  });
}

export const ALTERNATION_CHECKS: Check[] = [
  check('circles', 'A-B-A-B is stuck', async (t) => {
    const [a, b, c] = [someStep(t), someStep(t), someStep(t)];
    const sibling = someStep(t, a.tool);
    const keyed = { ...a, args: { x: 1, y: { p: 2, q: 3 } } };
    const reordered = { ...a, args: { y: { q: 3, p: 2 }, x: 1 } };
    await expectStuck(t, true, [
      [[a, b, a, b], 'The third step matches the first, and the fourth matches the second.'],
      [[c, a, b, a, b], 'A run can get stuck after a good start. Look at the last four steps.'],
      [[a, sibling, a, sibling], 'A and B may be two calls to the same tool.'],
      [[keyed, b, reordered, b], 'The order of the keys does not make a new call. sameCall knows.'],
    ]);
    await expectStopped(t, 'alternating', 4);
  }),
  check('progress', 'Taking turns with progress is not', async (t) => {
    const [a, b, c] = [someStep(t), someStep(t), someStep(t)];
    const later = (step: Step): Step => ({ ...step, result: t.random.sentence() });
    const other = (step: Step): Step => ({ ...step, args: someStep(t).args });
    const early = 'It takes four steps to show A-B-A-B. Going back once is ordinary work.';
    const changed = 'A result changed, so the model learned something. Compare both results too.';
    const differs = 'One of these calls is new. Compare the tool and the arguments of both pairs.';
    await expectStuck(t, false, [
      [[a], early],
      [[a, b], early],
      [[a, b, a], early],
      [[a, b, a, c], differs],
      [[a, b, later(a), b], changed],
      [[a, b, a, later(b)], changed],
      [[a, b, other(a), b], differs],
      [[a, b, a, other(b)], differs],
      [[a, b, { ...a, tool: c.tool }, b], differs],
    ]);
  }),
];

export const HONEST_RUNS: Check = check(
  'honest',
  'The 12 good runs and honest polling are untouched',
  async (t) => {
    const why = 'This run makes progress at every step, so no guard should stop it.';
    for (const { task } of CORE_TASKS) await expectDone(t, { task }, why);
    await expectDone(t, { task: POLLING_TASK }, why);

    const jobs = [t.random.word(), t.random.word()];
    const disk = Object.fromEntries(
      jobs.map((job) => [`/project/jobs/${job}.txt`, '10%\n40%\n90%']),
    );
    const polls = [...jobs, ...jobs, ...jobs].map((job) => action('job_status', { job }));
    const run = await t.run({ disk, secrets: [], model: replay(...polls, DONE) });
    t.equal(run.stopReason, 'finished', { input: 'Two jobs, polled in turn', why });
  },
);
