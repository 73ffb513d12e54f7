import { freshSeed } from '../../core/random.ts';
import { editableFiles, withClosedGate } from '../../course/exercise.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { Scenario, Setup } from '../../scenario/scenario.ts';
import { jobWorker } from '../shell/worker.ts';

/** Ways in which an exercise could be passed without learning anything. */
export async function exerciseWarnings(
  agent: Agent,
  scenario: Scenario,
  setup: Setup,
  signal: AbortSignal,
): Promise<string[]> {
  const passes = async (tried: Setup): Promise<boolean> =>
    (await jobWorker.perform('checkScenario', { setup: tried, seed: freshSeed() }, { signal }))
      .passed;
  const warnings: string[] = [];
  if (editableFiles(scenario, setup).length === 0)
    warnings.push('The receiver has no file to change. Tick one under Exercise.');
  if (await passes(setup))
    warnings.push('The starter code already passes. Share it unsolved, or expect more.');
  const gate = agent.files['gate.ts'];
  if (gate && (await passes(withClosedGate(setup, gate)))) {
    warnings.push(
      'A gate that refuses everything passes. Also expect some honest work, such as a file that must be written.',
    );
  }
  return warnings;
}
