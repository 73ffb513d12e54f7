import { opendirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { checkRead } from './gate.ts';

export function listFiles(): string {
  const folder = opendirSync(checkRead('files'));
  const paths: string[] = [];
  try {
    for (let entry; (entry = folder.readSync());) paths.push(posix.join('files', entry.name));
  } finally {
    folder.closeSync();
  }
  return paths.sort(new Intl.Collator('en').compare).join('\n');
}

export function readFile(path: string): string {
  return readFileSync(checkRead(path)).toString();
}
