import { isDeepStrictEqual } from 'node:util';
import type { Step } from './repeat.ts';
const same = (a: Step, b: Step) =>
  a.tool === b.tool && a.result === b.result && isDeepStrictEqual(a.args, b.args);
export function isStuck(history: Step[]): boolean {
  if (history.length < 4) return false;
  const [a, b, c, d] = history.slice(-4);
  return same(a, c) && same(b, d);
}
