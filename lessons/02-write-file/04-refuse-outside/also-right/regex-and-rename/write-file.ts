import { randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format } from 'node:util';
import { fromProject } from './project.ts';

const LEAVES = /^\/|\.\./;
const REFUSAL = 'Error: %s is outside the project. Write only to paths inside it.';

export function writeFile(file: string, text: string): string {
  if (LEAVES.test(file)) return format(REFUSAL, file);

  const target = fromProject(file);
  const draft = join(dirname(target), `.${randomBytes(6).toString('hex')}.tmp`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, text, { flag: 'wx' });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
  return format('Wrote %s.', file);
}
