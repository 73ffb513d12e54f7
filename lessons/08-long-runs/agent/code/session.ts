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
  const bytes = fs.readFileSync(file);
  // A line counts once it has its line break. A kill tore off any other.
  const end = bytes.lastIndexOf('\n') + 1;
  if (end < bytes.length) fs.truncateSync(file, end);
  const lines = bytes.toString().split('\n').slice(0, -1);
  return lines.map((line, index) => {
    try {
      return JSON.parse(line);
    } catch {
      // To skip it could be to forget an effect, and repeat it.
      throw new Error(`Line ${index + 1} of ${file} is damaged.`);
    }
  });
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
