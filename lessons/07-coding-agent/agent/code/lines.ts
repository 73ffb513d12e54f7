const MAX_LINE = 2000;

/** A file's lines, without their endings. */
export function splitLines(text: string): string[] {
  const lines = text.replaceAll('\r\n', '\n').split('\n');
  // A final newline ends the last line. It does not start another.
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/**
 * A line as the model sees it. One minified line could fill the context, so
 * long ones are cut.
 */
export function showLine(number: number, line: string): string {
  // Spreading splits by code point, so the cut never lands inside an emoji.
  // A code point is two units at most, so only the start need be spread.
  const characters = [...line.slice(0, 2 * MAX_LINE + 1)];
  const shown =
    characters.length > MAX_LINE
      ? `${characters.slice(0, MAX_LINE).join('')}…`
      : line;
  return `${number}: ${shown}`;
}
