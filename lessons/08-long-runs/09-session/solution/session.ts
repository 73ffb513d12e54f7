import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';

export interface Session {
  /** What earlier runs of this task saved, oldest first. */
  saved: object[];
  /** The entry is on the disk by the time that this returns. */
  save(entry: object): void;
}

function load(file: string): object[] {
  if (!fs.existsSync(file)) return [];
  const lines = fs.readFileSync(file, 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

export function openSession(task: string): Session {
  const folder = path.join(ROOT, 'sessions');
  const hash = createHash('sha256').update(task).digest();
  const file = path.join(folder, `${hash.toString('hex', 0, 8)}.jsonl`);
  fs.mkdirSync(folder, { recursive: true });
  return {
    saved: load(file),
    save: (entry) => fs.appendFileSync(file, `${JSON.stringify(entry)}\n`),
  };
}
