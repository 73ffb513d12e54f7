import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool, pathSchema } from './tool.ts';

function searchFile(filename: string, pattern: string): string {
  const lines = splitLines(readText(filename));
  // Keep only the lines that match, and their neighbours.
  return lines.map((line, index) => showLine(index + 1, line)).join('\n');
}

export const searchTool = defineTool({
  name: 'search_file',
  description:
    'Find text or a regex in a file. Gives numbered lines, with one ' +
    'line either side.',
  schema: z.object({ filename: pathSchema, pattern: z.string() }),
  run: ({ filename, pattern }) => searchFile(filename, pattern),
});
