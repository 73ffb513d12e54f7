const MAX_LINE = 2000;

export function splitLines(text: string): string[] {
  const lines: string[] = [];
  let from = 0;
  for (const { index, 0: ending } of text.matchAll(/\r?\n/g)) {
    lines.push(text.substring(from, index));
    from = index + ending.length;
  }
  return from < text.length ? lines.concat(text.substring(from)) : lines;
}

export function showLine(number: number, line: string): string {
  let units = 0;
  for (let points = 0; points < MAX_LINE && units < line.length; points++)
    units += line.codePointAt(units)! > 0xffff ? 2 : 1;
  return `${number}: ${line.slice(0, units)}${units < line.length ? '\u2026' : ''}`;
}
