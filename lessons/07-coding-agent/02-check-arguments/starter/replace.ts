/** Replaces the one occurrence of `oldText`, which is never empty. */
export function replaceOnce(
  text: string,
  oldText: string,
  newText: string,
): string {
  return text.replace(oldText, newText);
}
