import { lstatSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkRead, checkWrite } from './gate.ts';

const ITSELF = Object.freeze({ follow: false });

export function moveFile(from: string, to: string): string {
  const source = checkRead(from, ITSELF);
  const [target] = [to, from].map((asked) => checkWrite(asked, ITSELF));
  lstatSync(source);
  try {
    lstatSync(target);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    mkdirSync(dirname(target), { recursive: true });
    renameSync(source, target);
    return `Moved ${from} to ${to}.`;
  }
  throw new Error(`${to} already exists`);
}
