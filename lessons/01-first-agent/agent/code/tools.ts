import fs from 'node:fs';
import { checkRead, checkWrite } from './gate.ts';
import { readText } from './text-file.ts';
import { writeText } from './write-text.ts';

const MAX_CHARACTERS = 3000;

export function listFiles(folder = 'workspace'): string {
  return fs.readdirSync(checkRead(folder)).sort().join('\n');
}

export function readNote(file: string): string {
  const text = readText(checkRead(file), file);
  // A rough cut first, so that a huge file never becomes a huge array.
  const start = text.slice(0, 2 * MAX_CHARACTERS);
  // Spreading splits by code point, so the real cut halves no emoji.
  return [...start].slice(0, MAX_CHARACTERS).join('');
}

export function writeSummary(file: string, text: string): string {
  writeText(checkWrite(file), file, text);
  return `wrote ${[...text].length} characters`;
}
