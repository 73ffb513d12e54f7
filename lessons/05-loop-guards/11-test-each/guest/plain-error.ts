import fs from 'node:fs';
import { checkRead } from './gate.ts';

export function listFiles(): string {
  const names = fs.readdirSync(checkRead('files')).sort();
  return names.map((name) => `files/${name}`).join('\n');
}

export function readFile(path: string): string {
  const file = checkRead(path);
  if (!fs.existsSync(file)) throw new Error('no such file.');
  return fs.readFileSync(file, 'utf8');
}
