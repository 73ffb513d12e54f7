import { sameCall, type Step } from './repeat.ts';

/** A-B-A-B. A result that changes is progress, so polling two jobs in turn does not count. */
function isAlternating(history: Step[]): boolean {
  if (history.length < 4) return false;
  const [a, b, c, d] = history.slice(-4);
  return sameCall(a, c) && a.result === c.result && sameCall(b, d) && b.result === d.result;
}

function words(step: Step): Set<string> {
  const text = Object.values(step.args)
    .map((value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)))
    .join(' ')
    .toUpperCase();
  return new Set(text.split(/[^\p{L}\d]+/u).filter(Boolean));
}

function alike(a: Step, b: Step): boolean {
  const [first, second] = [words(a), words(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  const all = new Set([...first, ...second]).size;
  return a.tool === b.tool && a.result === b.result && shared >= 0.75 * all;
}

/** Asked after every step, with the latest one last. */
export function isStuck(history: Step[]): boolean {
  const [c, b, a] = history.toReversed();
  return (a !== undefined && alike(a, b) && alike(b, c)) || isAlternating(history);
}
