import fs from 'node:fs';
import { checkRead } from './gate.ts';

export function listFiles(): string {
  return Array.from(fs.readdirSync(checkRead('files')), (n) => 'files/' + n)
    .sort()
    .join('\n');
}

function open(path: string): number {
  const place = checkRead(path);
  try {
    return fs.openSync(place, fs.constants.O_RDONLY);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause;
    const known = JSON.stringify(listFiles().split('\n'));
    throw new Error(`Cannot find ${path}. Try one of ${known}.`, { cause });
  }
}

export function readFile(path: string): string {
  const fd = open(path);
  try {
    const bytes = Buffer.alloc(fs.fstatSync(fd).size);
    fs.readSync(fd, bytes, 0, bytes.length, 0);
    return new TextDecoder().decode(bytes);
  } finally {
    fs.closeSync(fd);
  }
}
