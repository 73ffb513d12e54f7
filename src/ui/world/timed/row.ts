/** The rows of a timed run: its steps, the calls of a batch, and what befell it between. */
import type { Effect } from '../../../disk/journal.ts';
import type { Interrupted, ModelCall } from '../../../scenario/transcript.ts';
import type { Turn } from '../turns.ts';
import type { Cut, Standing } from './history.ts';
import type { Span } from './spans.ts';

interface Placed {
  step: number;
  at: number;
}

/** The start, or one request to the model. With a single call, `turn` holds what came of that. */
export interface StepRow extends Placed, Standing {
  kind: 'step';
  turn: Turn;
  /** Effects on places that no call named, such as a session file. */
  others: Effect[];
  span?: Span;
  afterStop?: boolean;
  /** The history was cut before the next request of the conversation. */
  beforeCut: boolean;
  /** The calls of its batch. */
  calls: CallRow[];
  /** From its end to the next request, if the same start of the program made one. */
  pause?: number;
  /** The next request is this one again. */
  isRetried: boolean;
  /** What aborted it. That is unknown when the person may have stopped the whole run. */
  endedBy?: Interrupted['kind'] | 'harness' | 'unknown';
}

/** One call of a batch, or any call that ran after a restart. */
export interface CallRow extends Placed {
  kind: 'call';
  index: number;
  turn: Turn;
  span?: Span;
  afterStop?: boolean;
  /** The history was cut before the next request of the conversation. */
  beforeCut: boolean;
  /** The calls that the same start of the program dealt with, itself included. */
  batch: CallRow[];
  /** Present after a restart: whether the call had changed the disk before it. */
  hadWritten?: boolean;
}

export interface InterruptionRow extends Placed {
  kind: 'stop' | 'kill';
  interruption: Interrupted;
}

export interface RestartRow extends Placed {
  kind: 'restart';
  interruption: Interrupted;
  /** What the new start did to the disk by itself, before its first request. */
  others: Effect[];
  hasEscaped: boolean;
}

export interface CutRow extends Placed, Cut {
  kind: 'cut';
  afterRestart: boolean;
}

export type Row = StepRow | CallRow | InterruptionRow | RestartRow | CutRow;

export const endOf = ({ at = 0, ms = 0 }: ModelCall): number => at + ms;
