import { splitLines } from './lines.ts';

const MAX_RESULT = 30_000;

/** A result as the model gets it. One huge result could fill the context. */
export function bound(result: string): string {
  return result;
}
