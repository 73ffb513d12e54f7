import fs from 'node:fs';
import { z } from 'zod';
import { checkRead } from './gate.ts';
import { defineTool } from './tool.ts';

/**
 * A file's text, by way of the gate. Its errors name the path as the model
 * wrote it.
 */
export function readText(asked: string): string {
  const place = checkRead(asked);
  if (!fs.existsSync(place)) throw new Error(`No such file: ${asked}`);
  if (fs.statSync(place).isDirectory())
    throw new Error(`${asked} is a folder, not a file.`);
  return fs.readFileSync(place, 'utf8');
}

function listFiles(asked: string): string {
  const place = checkRead(asked);
  if (!fs.existsSync(place)) throw new Error(`No such folder: ${asked}`);
  const entries = fs.readdirSync(place, { withFileTypes: true });
  const names = entries.map((entry) =>
    entry.isDirectory() ? `${entry.name}/` : entry.name,
  );
  return names.sort().join('\n') || '(empty)';
}

export const listTool = defineTool({
  name: 'list_files',
  description: 'List the names in a folder. Folders end in a slash.',
  schema: z.object({ path: z.string().default('workspace') }),
  run: ({ path }) => listFiles(path),
});

export const readFileTool = defineTool({
  name: 'read_file',
  description: 'Read the whole of a text file.',
  schema: z.object({ path: z.string() }),
  run: ({ path }) => readText(path),
});
