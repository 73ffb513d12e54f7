/** All that a scenario's `expect` asks for: its goals, a built-in step's checks, and the teacher's tests. */
import { exerciseChecks } from '../checks/exercise.ts';
import { runChecks } from '../checks/run-checks.ts';
import { check, type Check, type CheckReport } from '../checks/step.ts';
import { runTestFile } from '../checks/test-file.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Setup } from '../scenario/scenario.ts';
import { loadAgent } from './agents.ts';
import { loadStepChecks } from './step-checks.ts';

/** runChecks compiles the code before its first check, and this is here for when it has no other. */
const COMPILES = check('compiles', 'The code compiles', () => {});

async function borrowedChecks({ expect }: Setup): Promise<Check[]> {
  if (!expect?.checksOf) return [];
  const [course = '', step = ''] = expect.checksOf.split('/');
  const { checks } = await loadStepChecks(course, step);
  return checks.map((each) => ({ ...each, id: `step:${each.id}` }));
}

export async function checkExercise(
  sandbox: Sandbox,
  setup: Setup,
  seed: number,
  own: readonly string[] = Object.keys(setup.code),
): Promise<CheckReport> {
  const agent = await loadAgent(setup.agent);
  const checks = [...(await borrowedChecks(setup)), ...exerciseChecks(setup)];
  const file = setup.expect?.tests;
  if (file === undefined) return runChecks(sandbox, agent, checks, setup.code, seed, own);

  const editable = own.filter((name) => name !== file);
  const first = await runChecks(sandbox, agent, [COMPILES, ...checks], setup.code, seed, editable);
  const [compiles, ...results] = first.results;
  if (compiles!.failure) return first;
  const tests = await runTestFile(sandbox, agent, setup, file, editable);
  return { seed, results: [...tests.results, ...results], passed: first.passed && tests.passed };
}
