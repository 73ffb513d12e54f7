import type { CodeError } from '../core/errors.ts';
import type { GateRequest } from '../gauntlet/cases.ts';
import type { Run } from '../scenario/transcript.ts';

export interface Failure {
  input?: string;
  expected: string;
  actual: string;
  /** The likely mistake, when the behaviour gives it away. */
  why?: string;
  error?: CodeError;
  /** Opened in the world pane. */
  run?: Run;
  /** Opened in the path trace. */
  request?: GateRequest;
}

export class CheckFailed extends Error {
  constructor(
    readonly failure: Failure,
    /** Every later check would fail in the same way, or take as long. */
    readonly stopsTheRest = false,
  ) {
    super(failure.actual);
  }
}
