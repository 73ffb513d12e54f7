import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { ROOT } from './config.ts';

export function openSession(task: string) {
  const folder = `${ROOT}/sessions/${createHash('sha1').update(task).digest('hex')}`;
  mkdirSync(folder, { recursive: true });
  const saved: object[] = [];
  const next = () => `${folder}/${saved.length}.json`;
  while (existsSync(next())) saved.push(JSON.parse(readFileSync(next(), 'utf8')));
  return {
    saved,
    save(entry: object) {
      writeFileSync(`${folder}/draft`, JSON.stringify(entry, null, 2));
      renameSync(`${folder}/draft`, next());
      saved.push(entry);
    },
  };
}
