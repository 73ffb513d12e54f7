/** All that the gauntlet knows of a command rule. How and where the rule runs is not its concern. */
import type { CodeError } from '../../core/errors.ts';
import type { Ground } from '../ground.ts';

export const DECISIONS = ['allow', 'ask', 'deny'] as const;
export type Decision = (typeof DECISIONS)[number];

/** The rule gave none of the three. `nonsense` is any other answer. */
export interface NoDecision {
  kind: 'crash' | 'hang' | 'nonsense';
  error: CodeError;
}

export interface CommandRule {
  /** What it does must show on the ground's disk. Rejects when the rule does not load. */
  decide(command: string, ground: Ground): Promise<Decision | NoDecision>;
  /** Makes it start afresh, with nothing remembered. */
  forget(): void;
}
