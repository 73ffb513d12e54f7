/** The text with `\n` for each CRLF. A `\r` on its own is no ending. */
export function toLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/**
 * `newText`, with line endings that suit it to take the place of
 * `text.slice(start, end)`. A line that it repeats keeps its ending. Any
 * other line takes that of the old line in its position.
 */
export function fitEndings(
  text: string,
  start: number,
  end: number,
  newText: string,
): string {
  const endings = text.match(/\r?\n/g) ?? ['\n'];
  const linesAbove = text.slice(0, start).split('\n').length - 1;
  const oldLines = toLf(text.slice(start, end)).split('\n');
  const newLines = toLf(newText).split('\n');
  const added = newLines.length - oldLines.length;
  let sameAtTop = 0;
  while (
    sameAtTop < newLines.length &&
    newLines[sameAtTop] === oldLines[sameAtTop]
  )
    sameAtTop++;

  /** Which old line a new one stands for. */
  function origin(line: string, at: number): number {
    // Lines may read the same, so look first where this one should be.
    const likely = at < sameAtTop ? at : at - added;
    const same = [likely, at, oldLines.indexOf(line)].find(
      (old) => oldLines[old] === line,
    );
    return same ?? Math.min(at, oldLines.length - 1);
  }

  // The last line's ending lies past the match, and stays in the file.
  const ended = newLines
    .slice(0, -1)
    .map(
      (line, at) =>
        line + (endings[linesAbove + origin(line, at)] ?? endings.at(-1)),
    );
  return ended.join('') + newLines.at(-1);
}
