import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool } from './tool.ts';

function readLines(filename: string, start: number, end: number): string {
  const lines = splitLines(readText(filename));
  if (end < start) throw new RangeError('Backwards range');
  const inRange = lines
    .map((line, index) => showLine(index + 1, line))
    .filter((_, index) => index + 1 >= start && index < end);
  const complete = inRange.length === end - start + 1;
  return inRange
    .concat(complete ? [] : `(Clamped: the file has ${lines.length} lines.)`)
    .join('\n');
}

export const readLinesTool = defineTool({
  name: 'read_lines',
  description: 'Read numbered lines of a file, from start to end inclusive. The first line is 1.',
  schema: z.object({ filename: z.string(), start: z.int(), end: z.int() }),
  run: ({ filename, start, end }) => readLines(filename, start, end),
});
