import fs from 'node:fs';
import { checkRead } from './gate.ts';

export function listFiles(): string {
  const names = fs.readdirSync(checkRead('files')).sort();
  // Whole paths, so that the model can hand one straight to read_file.
  return names.map((name) => `files/${name}`).join('\n');
}

export function readFile(path: string): string {
  try {
    return fs.readFileSync(checkRead(path), 'utf8');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause;
    throw new Error(`${path} is not here. Try ${listFiles().split('\n').join(' or ')}.`, { cause });
  }
}
