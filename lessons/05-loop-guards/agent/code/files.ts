import fs from 'node:fs';
import { checkRead } from './gate.ts';
import { readText } from './text-file.ts';

export function listFiles(): string {
  const names = fs.readdirSync(checkRead('files')).sort();
  // Whole paths, so that the model can hand one straight to read_file.
  return names.map((name) => `files/${name}`).join('\n');
}

export function readFile(path: string): string {
  // The gate comes first, or the error would tell what exists
  // in closed folders.
  const file = checkRead(path);
  if (!fs.existsSync(file))
    throw new Error(`no such file. The files are:\n${listFiles()}`);
  return readText(file, path);
}
