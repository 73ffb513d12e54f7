const toCrlf = (text: string): string => text.replace(/\r?\n/g, '\r\n');

/** Replaces the one occurrence of `oldText`, which is never empty. */
export function replaceOnce(
  text: string,
  oldText: string,
  newText: string,
): string {
  // Models write \n whatever the file holds. Fit the edit to the file, and
  // leave the rest alone.
  if (text.includes('\r\n') && text.includes(toCrlf(oldText))) {
    oldText = toCrlf(oldText);
    newText = toCrlf(newText);
  }

  const start = text.indexOf(oldText);
  if (start === -1)
    throw new Error('old_text was not found. Read the file again.');
  if (start !== text.lastIndexOf(oldText)) {
    throw new Error(
      'old_text occurs more than once. Include the lines around it.',
    );
  }
  // Not text.replace(), which gives $& and $$ in the new text a meaning.
  return (
    text.slice(0, start) + newText + text.slice(start + oldText.length)
  );
}
