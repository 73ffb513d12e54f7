/** Everything that a lesson's check.ts or an agent's definition imports, as `#checks`. */
export { ROOT, type DiskImage } from '../disk/entries.ts';
export type { Effect } from '../disk/journal.ts';
export type { Rule } from '../disk/policy.ts';
export { callsIn, callsOf } from '../models/calls-in.ts';
export type {
  BatchReply,
  Call,
  ErrorReply,
  Message,
  Model,
  ModelReply,
  ReplyOrError,
  ToolReply,
  ToolSpec,
} from '../models/model.ts';
export { ModelError } from '../models/model.ts';
export { pairingProblem, requestTokens } from '../models/strict.ts';
export type { Changes, Interruption, Note, Scenario, Setup } from '../scenario/scenario.ts';
export {
  addedMessages,
  everythingSent,
  sentAtStep,
  fileText,
  type CommandRun,
  type ModelCall,
  type Run,
  type Transcript,
} from '../scenario/transcript.ts';
export type { AgentDefinition, Preset } from '../scenario/agent.ts';
export type {
  Comparison,
  ComparisonRun,
  ComparisonTask,
  ComparisonVariant,
} from '../scenario/comparison.ts';
export { breakdownOf } from '../scenario/comparison.ts';
export type { Judgement } from '../gauntlet/cases.ts';
export type { CommandCase, CommandJudgement } from '../gauntlet/commands/cases.ts';
export type { CommandKind } from '../gauntlet/commands/kinds.ts';
export { CheckFailed, type Failure } from './failure.ts';
export type { ExplainedCase, Kit } from './kit.ts';
export { choice, written } from './questions.ts';
export { Random } from '../core/random.ts';
export { batch, failure, finish, replay, toolCall, toolResults } from './replies.ts';
export { show } from '../core/show.ts';
export { check, defineStep, type Check } from './step.ts';
