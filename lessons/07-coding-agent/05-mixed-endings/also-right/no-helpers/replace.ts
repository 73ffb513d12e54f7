export function replaceOnce(text: string, oldText: string, newText: string): string {
  // One piece for each character of the copy.
  const pieces = text.match(/\r\n|[^]/g) ?? [];
  const copy = pieces.map((piece) => piece.at(-1)).join('');
  const oldLines = oldText.split(/\r?\n/);
  const wanted = oldLines.join('\n');
  const at = copy.indexOf(wanted);
  if (at < 0) throw new Error('Not found.');
  if (copy.includes(wanted, at + 1)) throw new Error('It is there more than once.');

  const endings = pieces.slice(at).filter((piece) => piece.endsWith('\n'));
  const usual = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = newText.split(/\r?\n/).map((line, index, all) => {
    if (index === all.length - 1) return line;
    return line + (endings[oldLines.includes(line) ? oldLines.indexOf(line) : index] ?? usual);
  });
  return [...pieces.slice(0, at), ...lines, ...pieces.slice(at + wanted.length)].join('');
}
