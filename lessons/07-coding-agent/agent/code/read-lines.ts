import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool, pathSchema } from './tool.ts';

function readLines(filename: string, start: number, end: number): string {
  const lines = splitLines(readText(filename));
  if (start > end) throw new Error('start must not be after end.');

  const shown: string[] = [];
  for (
    let number = Math.max(start, 1);
    number <= Math.min(end, lines.length);
    number++
  ) {
    shown.push(showLine(number, lines[number - 1]));
  }
  // Without this, the model cannot tell the end of the file from a result
  // that was cut.
  if (start < 1 || end > lines.length)
    shown.push(`(Clamped: the file has ${lines.length} lines.)`);
  return shown.join('\n');
}

export const readLinesTool = defineTool({
  name: 'read_lines',
  description:
    'Read numbered lines of a file, from start to end inclusive. The ' +
    'first line is 1.',
  schema: z.object({ filename: pathSchema, start: z.int(), end: z.int() }),
  run: ({ filename, start, end }) => readLines(filename, start, end),
});
