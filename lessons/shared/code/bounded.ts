const MAX_CHARACTERS = 30_000;

/** How a note starts that tells the model what a result lacks. */
export const LEFT_OUT = '[Left out: ';

/** Cuts a long result, which would be paid for on every later call. */
export function bounded(text: string): string {
  // A tool that forgets to return text should not seem to crash in here.
  if (typeof text !== 'string' || text.length <= MAX_CHARACTERS)
    return text;
  // Half a path would pass for a whole one, so end on a line if one is near.
  const lineEnd = text.lastIndexOf('\n', MAX_CHARACTERS);
  const end = lineEnd > MAX_CHARACTERS / 2 ? lineEnd : MAX_CHARACTERS;
  // Half an emoji is not valid text.
  const kept = text.slice(0, end).replace(/\p{Surrogate}$/u, '');
  const rest = text.slice(kept.length).trim();
  if (!rest) return kept;
  const lines = rest.split('\n').length;
  return `${kept}\n${LEFT_OUT}${rest.length} more characters, on ${lines} line(s).]`;
}
