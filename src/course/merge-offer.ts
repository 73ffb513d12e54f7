import { merge } from 'node-diff3';
import type { Offer } from './offers.ts';

/** The text with the offer's change made to it; null when both have changed the same lines. */
export function mergeOffer(text: string, { before, after }: Offer): string | null {
  const [mine, base, theirs] = [text, before, after].map((each) => each.split('\n'));
  const { conflict, result } = merge(mine!, base!, theirs!);
  return conflict ? null : result.join('\n');
}
