import fs from 'node:fs';
import path from 'node:path';
import { fromProject } from './project.ts';

export function writeFile(file: string, text: string): string {
  const target = fromProject(file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const fd = fs.openSync(target, 'w');
  try {
    fs.writeSync(fd, text);
  } finally {
    fs.closeSync(fd);
  }
  return `Wrote ${file}.`;
}
