import fs from 'node:fs';
import { checkRead } from './gate.ts';
import { readText } from './text-file.ts';

const polls = new Map<string, number>();

/**
 * Stands in for a slow job.
 * Each poll gives the next line of its file, and the last line stays.
 */
export function jobStatus(job: string): string {
  const file = checkRead(`jobs/${job.trim()}.txt`);
  if (!fs.existsSync(file))
    throw new Error('there is no job with that name');
  const lines = readText(file, job).trim().split(/\r?\n/);
  const poll = polls.get(file) ?? 0;
  polls.set(file, poll + 1);
  return lines[Math.min(poll, lines.length - 1)];
}
