import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ROOT } from './config.ts';

export function openSession(task: string) {
  const folder = `${ROOT}/sessions/${createHash('sha1').update(task).digest('hex')}`;
  mkdirSync(folder, { recursive: true });
  const saved: object[] = readdirSync(folder).map((_, at) =>
    JSON.parse(readFileSync(`${folder}/${at}.json`, 'utf8')),
  );
  return {
    saved,
    save(entry: object) {
      writeFileSync(`${folder}/${saved.length}.json`, JSON.stringify(entry, null, 2));
      saved.push(entry);
    },
  };
}
