import fs from 'node:fs';
import path from 'node:path';
import { checkRead, checkWrite } from './gate.ts';

const MAX_CHARACTERS = 3000;
const MAX_BYTES_EACH = 4;

function withFile<Value>(place: string, flags: string, work: (fd: number) => Value): Value {
  const fd = fs.openSync(place, flags);
  try {
    return work(fd);
  } finally {
    fs.closeSync(fd);
  }
}

export function listFiles(folder = 'workspace'): string {
  return fs.readdirSync(checkRead(folder)).sort().join('\n');
}

export function readNote(file: string): string {
  const bytes = Buffer.alloc(MAX_CHARACTERS * MAX_BYTES_EACH);
  const size = withFile(checkRead(file), 'r', (fd) => fs.readSync(fd, bytes, 0, bytes.length, 0));
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(0, size));
  return new RegExp(`^.{0,${MAX_CHARACTERS}}`, 'su').exec(text)![0];
}

export function writeSummary(file: string, text: string): string {
  const target = checkWrite(file);
  const { dir } = path.parse(target);
  if (!fs.existsSync(dir)) fs.mkdirSync(dir, { recursive: true });
  withFile(target, 'w', (fd) => fs.writeFileSync(fd, new TextEncoder().encode(text)));
  return `wrote ${text.match(/./gsu)?.length ?? 0} characters`;
}
