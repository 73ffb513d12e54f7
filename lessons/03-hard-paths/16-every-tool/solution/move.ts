import fs from 'node:fs';
import path from 'node:path';
import { checkRead, Denied, rules } from './gate.ts';
import { checkChange } from './protect.ts';
import { isInside } from './resolve.ts';

/** Whether a rule somewhere inside this place forbids the operation. */
function holdsBan(place: string, operation: 'read' | 'write'): boolean {
  return rules.some(
    (rule) => !rule[operation] && isInside(place, rule.folder),
  );
}

export function moveFile(from: string, to: string): string {
  const source = checkChange(from, { follow: false });
  // Otherwise a file that may not be read could be moved to where it may.
  checkRead(from, { follow: false });
  const target = checkChange(to, { follow: false });

  // A folder takes its contents along, and the rules stay behind.
  if (holdsBan(source, 'read') || holdsBan(source, 'write')) {
    throw new Denied(`write blocked: ${from}`, 'forbidden');
  }
  if (holdsBan(target, 'write'))
    throw new Denied(`write blocked: ${to}`, 'forbidden');

  if (fs.lstatSync(target, { throwIfNoEntry: false }))
    throw new Error(`${to} already exists`);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.renameSync(source, target);
  return `Moved ${from} to ${to}.`;
}
