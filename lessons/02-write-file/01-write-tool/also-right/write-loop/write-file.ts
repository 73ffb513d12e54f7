import { Buffer } from 'node:buffer';
import { closeSync, constants, fsyncSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { fromProject } from './project.ts';

const { O_CREAT, O_TRUNC, O_WRONLY } = constants;

export function writeFile(file: string, text: string): string {
  const target = fromProject(file);
  const bytes = Buffer.from(text, 'utf8');
  mkdirSync(dirname(target), { recursive: true });
  const fd = openSync(target, O_WRONLY | O_CREAT | O_TRUNC, 0o644);
  try {
    for (let done = 0; done < bytes.length;) done += writeSync(fd, bytes, done);
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
  return `Wrote ${file}.`;
}
