import { splitLines } from './lines.ts';

const MAX_RESULT = 30_000;

/** A result as the model gets it. One huge result could fill the context. */
export function bound(result: string): string {
  if (result.length <= MAX_RESULT) return result;

  const head = result.slice(0, MAX_RESULT);
  const wholeLines = head.slice(0, head.lastIndexOf('\n') + 1);
  // If not even one line fits, cut it, but not inside an emoji.
  const kept = wholeLines || head.replace(/\p{Surrogate}$/u, '');
  const rest = result.slice(kept.length);
  const note =
    `(Left out: ${splitLines(rest).length} lines, ` +
    `${rest.length} characters. Ask for a smaller part.)`;
  return wholeLines ? kept + note : `${kept}\n${note}`;
}
