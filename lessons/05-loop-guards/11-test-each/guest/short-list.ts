import fs from 'node:fs';
import { checkRead } from './gate.ts';

function allFiles(): string {
  const names = fs.readdirSync(checkRead('files')).sort();
  return names.map((name) => `files/${name}`).join('\n');
}

export function readFile(path: string): string {
  const file = checkRead(path);
  if (!fs.existsSync(file)) throw new Error(`no such file. The files are:\n${allFiles()}`);
  return fs.readFileSync(file, 'utf8');
}

export function listFiles(): string {
  return allFiles().split('\n').slice(0, -1).join('\n');
}
