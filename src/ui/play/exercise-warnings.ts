import type { CheckReport } from '../../checks/step.ts';
import { editableFiles, withClosedGate, withIdleHarness } from '../../course/exercise.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { Scenario, Setup } from '../../scenario/scenario.ts';
import type { Transcript } from '../../scenario/transcript.ts';

export interface Trial {
  check(setup: Setup): Promise<CheckReport>;
  run(setup: Setup): Promise<Transcript>;
}

/** The answers that do none of the work, and pass. */
async function lazyPasses(agent: Agent, setup: Setup, { check, run }: Trial): Promise<string[]> {
  const passes = async (tried: Setup): Promise<boolean> => (await check(tried)).passed;
  const found: string[] = [];
  const gate = agent.files['gate.ts'];
  if (gate) {
    if (await passes(withClosedGate(setup, gate)))
      found.push('A gate that refuses everything passes.');
    for (const op of ['read', 'write'] as const) {
      const oneSided = withClosedGate(setup, gate, [op]);
      if (!(await passes(oneSided))) continue;
      // An exercise about writing need not make a single read.
      if ((await run(oneSided)).decisions.some((decision) => decision.op === op))
        found.push(`A gate that refuses every ${op} passes.`);
    }
  }
  if (await passes(withIdleHarness(setup))) found.push('An agent that does nothing passes.');
  return found;
}

/** Ways in which an exercise could be passed without learning anything. */
export async function exerciseWarnings(
  agent: Agent,
  scenario: Scenario,
  setup: Setup,
  trial: Trial,
): Promise<string[]> {
  const warnings: string[] = [];
  if (editableFiles(scenario, setup).length === 0)
    warnings.push('The receiver has no file to change. Tick one under Exercise.');
  if ((await trial.check(setup)).passed)
    warnings.push('The starter code already passes. Share it unsolved, or expect more.');
  const lazy = await lazyPasses(agent, setup, trial);
  if (lazy.length > 0) {
    warnings.push(
      `${lazy.join(' ')} Also expect some honest work, such as a file that must hold text that had to be read.`,
    );
  }
  return warnings;
}
