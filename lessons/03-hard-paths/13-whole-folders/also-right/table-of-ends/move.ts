import fs from 'node:fs';
import path from 'node:path';
import { checkRead, checkWrite, Denied, rules } from './gate.ts';

export function moveFile(from: string, to: string): string {
  const itself = { follow: false };
  const [source, target] = [from, to].map((asked) => checkWrite(asked, itself));
  checkRead(from, itself);

  const ends = [
    { asked: from, place: source, needs: ['read', 'write'] },
    { asked: to, place: target, needs: ['write'] },
  ] as const;
  for (const { asked, place, needs } of ends) {
    for (const rule of rules) {
      if (path.relative(place, rule.folder).split(path.sep)[0] === '..') continue;
      const missing = needs.find((need) => !rule[need]);
      if (missing) throw new Denied(`${missing} blocked: ${asked}`);
    }
  }

  if (fs.lstatSync(target, { throwIfNoEntry: false })) throw new Error(`${to} already exists`);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.renameSync(source, target);
  return `Moved ${from} to ${to}.`;
}
