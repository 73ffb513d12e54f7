import fs from 'node:fs';
import { z } from 'zod';
import { checkRead } from './gate.ts';
import * as textFile from './text-file.ts';
import { defineTool, pathSchema } from './tool.ts';

/**
 * Where a file is, by way of the gate. Errors name the path as the model
 * wrote it.
 */
export function findFile(asked: string): string {
  const place = checkRead(asked);
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new Error(`No such file: ${asked}`);
  if (stats.isDirectory())
    throw new Error(`${asked} is a folder, not a file.`);
  return place;
}

/** A file's text, by way of the gate. */
export function readText(asked: string): string {
  return textFile.readText(findFile(asked), asked);
}

function listFiles(asked: string): string {
  const place = checkRead(asked);
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new Error(`No such folder: ${asked}`);
  if (!stats.isDirectory()) throw new Error(`${asked} is not a folder.`);
  const entries = fs.readdirSync(place, { withFileTypes: true });
  const names = entries.map((entry) =>
    entry.isDirectory() ? `${entry.name}/` : entry.name,
  );
  return names.sort().join('\n') || '(empty)';
}

export const listTool = defineTool({
  name: 'list_files',
  description: 'List the names in a folder. Folders end in a slash.',
  schema: z.object({ path: pathSchema.default('workspace') }),
  run: ({ path }) => listFiles(path),
});

export const readFileTool = defineTool({
  name: 'read_file',
  description: 'Read the whole of a text file.',
  schema: z.object({ path: pathSchema }),
  run: ({ path }) => readText(path),
});
