import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool } from './tool.ts';

function matches(line: string, pattern: string): boolean {
  if (line.includes(pattern)) return true;
  try {
    return line.search(pattern) >= 0;
  } catch {
    return false;
  }
}

function searchFile(filename: string, pattern: string): string {
  const lines = splitLines(readText(filename));
  const wanted = new Set<number>();
  lines.forEach((line, index) => {
    if (matches(line, pattern))
      wanted
        .add(index - 1)
        .add(index)
        .add(index + 1);
  });
  if (wanted.size === 0) return `No matches for '${pattern}' in ${filename}`;
  let result = '';
  for (const index of wanted)
    if (index in lines) result += `${showLine(index + 1, lines[index])}\n`;
  return result;
}

export const searchTool = defineTool({
  name: 'search_file',
  description: 'Find text or a regex in a file. Gives numbered lines, with one line either side.',
  schema: z.object({ filename: z.string(), pattern: z.string() }),
  run: ({ filename, pattern }) => searchFile(filename, pattern),
});
