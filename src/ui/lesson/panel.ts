/** Everything that a course's `panel/` imports, as `#panel`. */
import type { Answers } from '../../checks/answers.ts';
import type { Files } from '../../core/files.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { Setup } from '../../scenario/scenario.ts';
import type { Run } from '../../scenario/transcript.ts';
import type { RunAll } from '../history/kept-results.svelte.ts';

export type { Answers, Agent, Files, Run, Setup };
export { escapeMarkdown, toCsv, toMarkdown } from '../../core/tables.ts';
export { cut } from '../../core/text.ts';
export type { Result } from '../../course/results.ts';
export { ROOT } from '../../disk/entries.ts';
export type { Prices } from '../../models/hosted/connection.ts';
export { totalInput, type InputSplit } from '../../models/tokens.ts';
export { applyDelta, type Message } from '../../sandbox/protocol.ts';
export { setupFor } from '../../scenario/agent.ts';
export { planComparison, type Comparison, type PlannedRun } from '../../scenario/comparison.ts';
export {
  addedMessages,
  sentAtStep,
  type ModelCall,
  type Transcript,
} from '../../scenario/transcript.ts';
export { default as Icon } from '../common/Icon.svelte';
export { default as Notice } from '../common/Notice.svelte';
export { cellName, isOutOfDate, KeptResults } from '../history/kept-results.svelte.ts';
export { default as ResultPicker } from '../history/ResultPicker.svelte';
export { modelChoice } from '../model/model-choice.svelte.ts';
export { default as PriceField } from '../model/PriceField.svelte';

/** What a course's `panel/Panel.svelte` is given, on a step whose front matter has `panel`. */
export interface PanelProps {
  agent: Agent;
  /** The step's key in saved work, under which its measurements are kept. */
  workKey: string;
  /** The learner's current code: this step's files, over their passing work from earlier steps. */
  code: Files;
  /** The learner's answers to the questions of the whole course, by question id. */
  answers: Answers;
  /** Something is running. The page's one Stop button ends it. */
  busy: boolean;
  /**
   * Runs each setup in turn on the model in use, counting tokens. With a real model it first shows
   * the most that this can cost. It returns early when stopped, declined or refused. A run's `repliedBy`
   * names the real model that answered, if the person did not choose the script after all.
   */
  runAll: RunAll;
  /** Shows a run in the world pane, at a turn. */
  openRun(run: Run, turn?: number): void;
  /** Opens the project download, with these further files by path inside the zip. */
  takeHome(extraFiles: Files): void;
}
