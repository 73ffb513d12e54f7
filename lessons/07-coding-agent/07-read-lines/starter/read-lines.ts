import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool, pathSchema } from './tool.ts';

function readLines(filename: string, start: number, end: number): string {
  const lines = splitLines(readText(filename));
  return lines
    .slice(start, end)
    .map((line, index) => showLine(start + index, line))
    .join('\n');
}

export const readLinesTool = defineTool({
  name: 'read_lines',
  description:
    'Read numbered lines of a file, from start to end inclusive. The ' +
    'first line is 1.',
  schema: z.object({ filename: pathSchema, start: z.int(), end: z.int() }),
  run: ({ filename, start, end }) => readLines(filename, start, end),
});
