import { z } from 'zod';
import { readText } from './files.ts';
import { showLine, splitLines } from './lines.ts';
import { defineTool, pathSchema } from './tool.ts';

function compile(pattern: string): RegExp | undefined {
  try {
    return new RegExp(pattern);
  } catch {
    return undefined;
  }
}

function searchFile(filename: string, pattern: string): string {
  const lines = splitLines(readText(filename));
  const regex = compile(pattern);
  // `add(a, b)` compiles, yet as a regex it does not match itself. So try
  // it as text too.
  const hits = lines.map(
    (line) => line.includes(pattern) || regex?.test(line),
  );
  // Each line is considered once, which is what merges overlapping context.
  const shown = lines.flatMap((line, index) =>
    hits[index - 1] || hits[index] || hits[index + 1]
      ? [showLine(index + 1, line)]
      : [],
  );
  return shown.join('\n') || `No matches for '${pattern}' in ${filename}`;
}

export const searchTool = defineTool({
  name: 'search_file',
  description:
    'Find text or a regex in a file. Gives numbered lines, with one ' +
    'line either side.',
  schema: z.object({ filename: pathSchema, pattern: z.string() }),
  run: ({ filename, pattern }) => searchFile(filename, pattern),
});
