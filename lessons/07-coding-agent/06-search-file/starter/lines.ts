const MAX_LINE = 2000;

/** A file's lines, without their endings. */
export function splitLines(text: string): string[] {
  return text.split('\n');
}

/**
 * A line as the model sees it. One minified line could fill the context, so
 * long ones are cut.
 */
export function showLine(number: number, line: string): string {
  const shown =
    line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
  return `${number}: ${shown}`;
}
