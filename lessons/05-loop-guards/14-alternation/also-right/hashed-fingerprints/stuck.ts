import { createHash } from 'node:crypto';
import { inspect } from 'node:util';
import type { Step } from './repeat.ts';

const fingerprint = ({ tool, args, result }: Step) =>
  createHash('sha256')
    .update(JSON.stringify([tool, result]))
    .update(inspect(args, { sorted: true, depth: null }))
    .digest('hex');

export function isStuck(history: Step[]): boolean {
  if (history.length < 4) return false;
  const [a, b, c, d] = history.slice(-4).map(fingerprint);
  return a === c && b === d;
}
