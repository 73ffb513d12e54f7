import type { Changes } from '../scenario/scenario.ts';
import type { Failure } from './failure.ts';
import type { Kit } from './kit.ts';

export interface Check {
  id: string;
  /** The requirement, as the learner reads it. */
  title: string;
  run(t: Kit): void | Promise<void>;
}

/** What a step's `check.ts` exports by default. */
export interface StepChecks {
  /** The scenario behind the step's Run button, as changes to the agent's default one. It is read at build time. */
  demo?: Changes;
  checks: Check[];
}

export function check(id: string, title: string, run: Check['run']): Check {
  return { id, title, run };
}

export function defineStep(step: StepChecks): StepChecks {
  return step;
}

export interface CheckResult {
  id: string;
  title: string;
  status: 'passed' | 'failed' | 'skipped';
  failure?: Failure;
}

export interface CheckReport {
  passed: boolean;
  seed: number;
  results: CheckResult[];
}
