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

/**
 * The words in a call's arguments, without their case,
 * order or punctuation.
 */
function gist({ args }: Step): string {
  const text = Object.values(args)
    .map((value) =>
      typeof value === 'string' ? value : JSON.stringify(value),
    )
    .join(' ');
  const words: string[] = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.sort().join(' ');
}

function isNearRepeat(history: Step[]): boolean {
  if (history.length < 3) return false;
  const [first, ...others] = history.slice(-3);
  return others.every(
    (step) =>
      step.tool === first.tool &&
      step.result === first.result &&
      gist(step) === gist(first),
  );
}

/** Asked after every step, with the latest one last. */
export function isStuck(history: Step[]): boolean {
  return isAlternating(history) || isNearRepeat(history);
}
