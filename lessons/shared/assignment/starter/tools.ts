import fs from 'node:fs';
import { checkRead, checkWrite } from './gate.ts';

const MAX_CHARACTERS = 3000;

export function listFiles(folder = 'workspace'): string {
  return fs.readdirSync(checkRead(folder)).sort().join('\n');
}

export function readNote(file: string): string {
  const text = fs.readFileSync(checkRead(file), 'utf8');
  return text.slice(0, MAX_CHARACTERS);
}

export function writeSummary(file: string, text: string): string {
  fs.writeFileSync(checkWrite(file), text);
  return `wrote ${text.length} characters`;
}
