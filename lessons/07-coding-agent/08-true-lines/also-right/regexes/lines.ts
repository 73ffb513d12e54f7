export function splitLines(text: string): string[] {
  const withEndings = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  return withEndings.map((line) => line.replace(/\r?\n$/, ''));
}

export function showLine(number: number, line: string): string {
  return `${number}: ${line.replace(/^(.{2000}).+/su, '$1…')}`;
}
