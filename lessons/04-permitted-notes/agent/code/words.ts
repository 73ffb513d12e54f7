/** The runs of letters and digits in a text, with case folded. */
export function wordsIn(text: string): string[] {
  const folded = text.toLowerCase().toUpperCase();
  return folded.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
