import assert from 'node:assert';
import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool } from './tool.ts';

function readLines(filename: string, start: number, end: number): string {
  assert(start <= end, 'The range runs backwards.');
  const byNumber = new Map(splitLines(readText(filename)).map((line, i) => [i + 1, line]));
  const shown: string[] = [];
  byNumber.forEach((line, number) => {
    if (number >= start && number <= end) shown.push(showLine(number, line));
  });
  if (!byNumber.has(start) || !byNumber.has(end))
    shown.push(`(Clamped: the file has ${byNumber.size} lines.)`);
  return shown.join('\n');
}

export const readLinesTool = defineTool({
  name: 'read_lines',
  description:
    'Read numbered lines of a file, from start to end inclusive. The ' + 'first line is 1.',
  schema: z.object({ filename: z.string(), start: z.int(), end: z.int() }),
  run: ({ filename, start, end }) => readLines(filename, start, end),
});
