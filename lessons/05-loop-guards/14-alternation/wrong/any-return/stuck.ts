import { sameCall, type Step } from './repeat.ts';

/** Asked after every step, with the latest one last. */
export function isStuck(history: Step[]): boolean {
  const latest = history[history.length - 1];
  return history
    .slice(0, -1)
    .some((step) => sameCall(step, latest) && step.result === latest.result);
}
