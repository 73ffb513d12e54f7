import {
  log,
  stopSignal,
  type ProviderError,
  type Result,
  type StopReason,
} from './host.ts';

/** Throw it to end the run on purpose. */
export class Halt extends Error {
  readonly stopReason: StopReason;

  constructor(stopReason: StopReason, why: string) {
    super(why);
    this.stopReason = stopReason;
  }
}

function stop(stopReason: StopReason, why: string): Result {
  log(stopReason, { why });
  return { answer: `STOPPED: ${why}`, stopReason };
}

/** How a run ends after this error. A bug in the code is thrown on. */
export function endingOf(error: unknown): Result {
  if (stopSignal().aborted)
    return stop('stopped', 'Run the same task again to go on.');
  if (error instanceof Halt) return stop(error.stopReason, error.message);

  const { code, status, retryAfter, message } = Object(
    error,
  ) as ProviderError & { code?: string };
  if (status === undefined && code !== 'MODEL_ERROR') throw error;
  const wait = retryAfter ? `, try again in ${retryAfter} s` : '';
  const detail = status ? ` (status ${status}${wait})` : '';
  return stop('model_error', message + detail);
}
