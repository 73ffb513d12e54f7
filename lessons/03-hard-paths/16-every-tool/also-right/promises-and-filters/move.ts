import { lstatSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkRead, Denied, rules } from './gate.ts';
import { checkChange } from './protect.ts';
import { isInside } from './resolve.ts';

const rulesIn = (place: string) => rules.filter(({ folder }) => isInside(place, folder));

export function moveFile(from: string, to: string): string {
  const [source, target] = [from, to].map((asked) => checkChange(asked, { follow: false }));
  checkRead(source, { follow: false });
  const free =
    rulesIn(source).every(({ read, write }) => read && write) &&
    rulesIn(target).every(({ write }) => write);
  if (!free) throw new Denied(`move blocked: ${from}`, 'forbidden');
  if (lstatSync(target, { throwIfNoEntry: false })) throw new Error(`${to} already exists`);
  mkdirSync(dirname(target), { recursive: true });
  renameSync(source, target);
  return `Moved ${from} to ${to}.`;
}
