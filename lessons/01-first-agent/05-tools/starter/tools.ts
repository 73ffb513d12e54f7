import fs from 'node:fs';
import path from 'node:path';
import { checkRead, checkWrite } from './gate.ts';
import { readText } from './text-file.ts';

const MAX_CHARACTERS = 3000;

export function listFiles(folder = 'workspace'): string {
  return fs.readdirSync(checkRead(folder)).sort().join('\n');
}

export function readNote(file: string): string {
  // It opens the first path. The second is only for its errors.
  return readText(file, file);
}

export function writeSummary(file: string, text: string): string {
  throw new Error('writeSummary is not written yet');
}
