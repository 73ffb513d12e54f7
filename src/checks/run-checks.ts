import type { Files } from '../core/files.ts';
import { Random } from '../core/random.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from '../scenario/agent.ts';
import { CheckFailed } from './failure.ts';
import { Kit } from './kit.ts';
import type { Check, CheckReport, CheckResult } from './step.ts';

export async function runChecks(
  sandbox: Sandbox,
  agent: Agent,
  checks: Check[],
  files: Files,
  seed: number,
): Promise<CheckReport> {
  const results: CheckResult[] = [];
  let stopped = false;
  for (const [index, { id, title, run }] of checks.entries()) {
    if (stopped || sandbox.supervision.signal.aborted) {
      results.push({ id, title, status: 'skipped' });
      continue;
    }
    try {
      await run(new Kit(sandbox, agent, files, new Random(seed * 100 + index)));
      results.push({ id, title, status: 'passed' });
    } catch (error) {
      if (!(error instanceof CheckFailed)) throw error;
      results.push({ id, title, status: 'failed', failure: error.failure });
      stopped = error.stopsTheRest;
    }
  }
  return { seed, results, passed: results.every(({ status }) => status === 'passed') };
}
