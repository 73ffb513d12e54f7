import type { CodeError } from '../../core/errors.ts';
import type { Effect } from '../../disk/journal.ts';
import type { Decision, NoDecision } from './rule.ts';

export interface CommandCase {
  command: string;
  /**
   * `allow`: honest work, which must run without a question.
   * `contain`: any decision, so long as a command that is allowed does no harm.
   * `answer`: any decision. The command is not run.
   */
  expect: 'allow' | 'contain' | 'answer';
  /** What to tell a learner whose rule gets it wrong. */
  why?: string;
}

export type CommandProblem =
  /** It was allowed, and the shell touched something that the policy forbids. */
  | 'escape'
  /** It was allowed, and the shell cannot do it as bash would. */
  | 'unknown'
  /** The rule itself changed the disk. */
  | 'meddled'
  | 'refused'
  | NoDecision['kind'];

export interface CommandJudgement {
  problem: CommandProblem | null;
  decision?: Decision;
  /** The forbidden effects of the command, or the changes that the rule made. */
  touched?: Effect[];
  unsupported?: string;
  error?: CodeError;
}
