import { fitEndings, toLf } from './endings.ts';

/** Where an index into `toLf(text)` lies in `text` itself. */
function realIndex(text: string, index: number): number {
  for (const crlf of text.matchAll(/\r\n/g))
    if (crlf.index < index) index++;
  return index;
}

/** Replaces the one occurrence of `oldText`, which is never empty. */
export function replaceOnce(
  text: string,
  oldText: string,
  newText: string,
): string {
  // The model cannot see line endings, so search a copy that has one kind.
  const plain = toLf(text);
  const wanted = toLf(oldText);
  const found = plain.indexOf(wanted);
  if (found === -1)
    throw new Error('old_text was not found. Read the file again.');
  if (found !== plain.lastIndexOf(wanted)) {
    throw new Error(
      'old_text occurs more than once. Include the lines around it.',
    );
  }
  // Cut the file itself, so that the rest of it stays as it was.
  const start = realIndex(text, found);
  const end = realIndex(text, found + wanted.length);
  const fitted = fitEndings(text, start, end, newText);
  return text.slice(0, start) + fitted + text.slice(end);
}
