import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool } from './tool.ts';

function testsFor(pattern: string): ((line: string) => boolean)[] {
  const asText = (line: string) => line.indexOf(pattern) !== -1;
  try {
    const regex = RegExp(pattern);
    return [asText, (line) => line.search(regex) !== -1];
  } catch (error) {
    if (error instanceof SyntaxError) return [asText];
    throw error;
  }
}

function searchFile(filename: string, pattern: string): string {
  const lines = splitLines(readText(filename));
  const tests = testsFor(pattern);
  const hits = lines.map((line) => tests.some((test) => test(line)));
  return (
    lines
      .flatMap((line, i) => (hits[i - 1] || hits[i] || hits[i + 1] ? showLine(i + 1, line) : []))
      .join('\n') || `No matches for '${pattern}' in ${filename}`
  );
}

export const searchTool = defineTool({
  name: 'search_file',
  description:
    'Find text or a regex in a file. Gives numbered lines, with one ' + 'line either side.',
  schema: z.object({ filename: z.string(), pattern: z.string() }),
  run: ({ filename, pattern }) => searchFile(filename, pattern),
});
