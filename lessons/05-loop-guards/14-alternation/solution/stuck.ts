import { sameCall, type Step } from './repeat.ts';

/**
 * A-B-A-B. A result that changes is progress, so polling two jobs in
 * turn does not count.
 */
function isAlternating(history: Step[]): boolean {
  if (history.length < 4) return false;
  const [a, b, c, d] = history.slice(-4);
  return (
    sameCall(a, c) &&
    a.result === c.result &&
    sameCall(b, d) &&
    b.result === d.result
  );
}

/** Asked after every step, with the latest one last. */
export function isStuck(history: Step[]): boolean {
  return isAlternating(history);
}
