import { describeError } from '../core/errors.ts';
import type { Files } from '../core/files.ts';
import { Random } from '../core/random.ts';
import { Fault } from '../sandbox/faults.ts';
import { Program } from '../sandbox/program.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from '../scenario/agent.ts';
import { CheckFailed } from './failure.ts';
import { Kit } from './kit.ts';
import type { Check, CheckReport, CheckResult } from './step.ts';

/** Code that does not compile passes nothing, even a check that would never have loaded it. */
async function requireValidCode(sandbox: Sandbox, program: Program): Promise<void> {
  const sources = program.own.filter(
    (name) => /\.[cm]?[jt]s$/.test(name) && Object.hasOwn(program.files, name),
  );
  if (sources.length === 0) return;
  try {
    await sandbox.use({ program, config: {} }, (guest) =>
      sources.forEach((name) => guest.checkSyntax(name)),
    );
  } catch (fault) {
    if (!(fault instanceof Fault) || fault.reason === 'cancelled') throw fault;
    const { error } = fault;
    throw new CheckFailed(
      { expected: 'Code that compiles.', actual: describeError(error), error },
      true,
    );
  }
}

export async function runChecks(
  sandbox: Sandbox,
  agent: Agent,
  checks: Check[],
  files: Files,
  seed: number,
  /** The files that the learner can change. */
  own: readonly string[] = Object.keys(files),
  /** The id of the one check to run. It gets the inputs that it would among the others. */
  only?: string,
): Promise<CheckReport> {
  const results: CheckResult[] = [];
  let stopped = false;
  for (const [index, { id, title, run }] of checks.entries()) {
    if (only !== undefined && id !== only) continue;
    if (stopped || sandbox.supervision.signal.aborted) {
      results.push({ id, title, status: 'skipped' });
      continue;
    }
    try {
      if (index === 0) await requireValidCode(sandbox, new Program(files, own));
      await run(new Kit(sandbox, agent, files, new Random(seed * 100 + index), own));
      results.push({ id, title, status: 'passed' });
    } catch (error) {
      if (!(error instanceof CheckFailed)) throw error;
      results.push({ id, title, status: 'failed', failure: error.failure });
      stopped = error.stopsTheRest;
    }
  }
  return { seed, results, passed: results.every(({ status }) => status === 'passed') };
}
