import fs from 'node:fs';
import { checkRead } from './gate.ts';
import { readText } from './text-file.ts';

export function listFiles(): string {
  const names = fs.readdirSync(checkRead('files')).sort();
  // Whole paths, so that the model can hand one straight to read_file.
  return names.map((name) => `files/${name}`).join('\n');
}

export function readFile(path: string): string {
  return readText(checkRead(path), path);
}
