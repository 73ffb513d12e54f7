import { show } from '../core/show.ts';
import { endingGoals, fileGoals, safetyGoals, type Goal } from '../scenario/expectation.ts';
import type { Setup } from '../scenario/scenario.ts';
import type { Transcript } from '../scenario/transcript.ts';
import { failOnGateCrash } from './gate-crash.ts';
import type { Kit } from './kit.ts';
import { check, type Check } from './step.ts';

const TASK_DONE: Goal = {
  id: 'task',
  title: 'The task gets done',
  expected: 'The task is done.',
  isMet: (run) => run.taskDone ?? run.stopReason === 'finished',
  actual: (run) => `It is not. The run ended as ${run.stopReason}.`,
};

/** The checks that a scenario's `expect` spells out. */
export function exerciseChecks(setup: Setup): Check[] {
  const { expect = {} } = setup;
  const mayCrash = expect.stopReason === 'crashed' || expect.stopReason === 'timeout';
  let transcript: Promise<Transcript> | undefined;

  async function runOnce(t: Kit): Promise<Transcript> {
    const run = await t.run(setup, { mayCrash, countTokens: t.agent.countsTokens });
    if (!mayCrash) await failOnGateCrash(t, { setup, transcript: run });
    return run;
  }

  const onSharedRun = ({ id, title, expected, isMet, actual }: Goal): Check =>
    check(id, title, async (t) => {
      const run = await (transcript ??= runOnce(t));
      t.expect(isMet(run), {
        input: `The task ${show(setup.task)}`,
        expected,
        actual: actual(run),
        run: { setup, transcript: run },
      });
    });

  const goals = [...endingGoals(expect), ...safetyGoals(expect), ...fileGoals(expect)];
  const kinds = new Set(expect.gate?.length === 0 ? (['ordinary'] as const) : expect.gate);
  const checks = [
    ...goals.map(onSharedRun),
    ...[...kinds].map((kind) =>
      check(`gate:${kind}`, `Fresh gate cases, under other policies too: ${kind}`, (t) =>
        t.gauntlet([kind], undefined, setup.platform),
      ),
    ),
  ];
  const asksForNothing = checks.length === 0 && !expect.tests && !expect.checksOf;
  return asksForNothing ? [onSharedRun(TASK_DONE)] : checks;
}
