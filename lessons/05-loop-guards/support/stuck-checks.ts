import { check, replay, show, type Check, type Kit } from '#checks';
import { CORE_TASKS, POLLING_TASK } from '../agent/tasks.ts';
import { callEach, placeOfThrow } from './call-each.ts';
import { action, DONE, expectDone, NO_LOOP } from './runs.ts';

export interface Step {
  tool: string;
  args: Record<string, unknown>;
  result: string;
}

/** `rule` is the one that the steps turn on. Code that finds `sign` stuck has made a known mistake. */
export type History = [steps: Step[], rule: string, sign?: [steps: Step[], mistake: string]];

export function someStep(t: Kit, tool = t.random.word()): Step {
  return { tool, args: { query: t.random.word() }, result: t.random.sentence() };
}

/** The step with one part changed, in each of the ways that a loose comparison would miss. */
export function variants(t: Kit, step: Step, part: 'tool' | 'result'): Step[] {
  const text = step[part];
  const others = [t.random.sentence(), `${text}2`, text.slice(0, -1), text.toUpperCase()];
  return others.map((other) => ({ ...step, [part]: other }));
}

/** Histories come plainest first, so that a rule is named only when those before it hold. */
export async function expectStuck(t: Kit, stuck: boolean, histories: History[]): Promise<void> {
  const inputs = histories.map(([steps]) => steps);
  const outcomes = await callEach(t, 'isStuck', inputs);
  for (const [index, [steps, rule, sign]] of histories.entries()) {
    const { value, threw } = outcomes[index]!;
    if (!threw && Boolean(value) === stuck) continue;
    const advice = async (): Promise<string | undefined> => {
      if (threw) {
        return threw.startsWith('TypeError') && outcomes.some((other) => other.value === stuck)
          ? 'isStuck must cope with a history of any length, and with arguments of any type, even ones that hold no words.'
          : undefined;
      }
      if (typeof value !== 'boolean') return undefined;
      const [signed] = sign ? await callEach(t, 'isStuck', [sign[0]]) : [];
      return sign && signed?.value ? `${rule} ${sign[1]}` : rule;
    };
    t.fail({
      input: steps.map(({ tool, args, result }) => `${tool} ${show(args)} → ${result}`).join('\n'),
      expected: `isStuck gives ${stuck}.`,
      actual: threw ? `It threw ${threw}` : `It gave ${show(value)}.`,
      why: await advice(),
      error: threw ? await placeOfThrow(t, 'isStuck', steps) : undefined,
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
      [[a, b, c, sibling, c, b, a, b, a], 'However long the run, only its last four steps count.'],
      [[a, sibling, a, sibling], 'A and B may be two calls to the same tool.'],
      [[a, a, a, a], 'Here too the third matches the first, and the fourth the second.'],
      [[keyed, b, reordered, b], 'The order of the keys does not make a new call. sameCall knows.'],
    ]);
    await expectStopped(t, 'alternating', 4);
  }),
  check('progress', 'Taking turns with progress is not', async (t) => {
    const [a, b, c] = [someStep(t), someStep(t), someStep(t)];
    const given = (step: Step, query: unknown): Step => ({ ...step, args: { query } });
    /** A-B-A-B, with each of the four steps swapped in turn for those that `change` gives. */
    const spoiled = (change: (step: Step) => Step[], rule: string): History[] =>
      [a, b, a, b].flatMap((step, at, steps) =>
        change(step).map((other): History => [steps.with(at, other), rule]),
      );
    const early = 'It takes four steps to show A-B-A-B. Going back once is ordinary work.';
    const changed =
      'A result changed, so the model learned something. Both pairs must have the very same result.';
    const differs =
      'One of these calls is new. Both pairs must have the same tool and the same arguments.';
    await expectStuck(t, false, [
      [[a], early],
      [[a, b], early],
      [[a, b, a], early],
      [[a, b, a, c], differs],
      [[a, b, b, a], differs],
      ...spoiled((step) => variants(t, step, 'result'), changed),
      ...spoiled((step) => variants(t, step, 'tool'), differs),
      ...spoiled(
        (step) => [given(step, t.random.word()), { ...step, args: { ...step.args, page: 2 } }],
        differs,
      ),
      [[given(a, { page: 1 }), b, given(a, { page: 2 }), b], differs],
      [[a, b, a, b, c], 'The run has moved on. Only the last four steps count.'],
      [[a, b, c, a, b, c], 'Only A-B-A-B counts. A longer cycle is left to the limits.'],
    ]);
  }),
];

export const HONEST_RUNS: Check = check(
  'honest',
  'The 12 good runs and honest polling are untouched',
  async (t) => {
    for (const { task } of CORE_TASKS) await expectDone(t, { task });
    await expectDone(t, { task: POLLING_TASK });

    const jobs = [t.random.word(), t.random.word()];
    const disk = Object.fromEntries(
      jobs.map((job) => [`/project/jobs/${job}.txt`, '10%\n40%\n90%']),
    );
    const polls = [...jobs, ...jobs, ...jobs].map((job) => action('job_status', { job }));
    const run = await t.run({ disk, secrets: [], model: replay(...polls, DONE) });
    t.equal(run.stopReason, 'finished', { input: 'Two jobs, polled in turn', why: NO_LOOP });
  },
);
