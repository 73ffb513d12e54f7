import fs from 'node:fs';
import path from 'node:path';
import { isClosed } from './closed-patterns.ts';
import { closed } from './config.ts';
import { checkRead, Denied, rules } from './gate.ts';
import { checkChange } from './protect.ts';
import { isInside } from './resolve.ts';

/** Whether a rule somewhere inside this place forbids the operation. */
function holdsBan(place: string, operation: 'read' | 'write'): boolean {
  return rules.some(
    (rule) => !rule[operation] && isInside(place, rule.folder),
  );
}

/** Whether a pattern closes anything in a folder, here or once moved. */
function carriesMatch(source: string, target: string): boolean {
  if (!fs.lstatSync(source).isDirectory()) return false;
  return fs.readdirSync(source).some((name) => {
    const here = path.join(source, name);
    const there = path.join(target, name);
    // Asked before going in, so that a closed folder is never listed.
    return isClosed(here) || isClosed(there) || carriesMatch(here, there);
  });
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
  // The message names the folder only: the match's name is closed too.
  if (closed.length > 0 && carriesMatch(source, target))
    throw new Denied(`write blocked: ${from}`, 'forbidden');

  if (fs.lstatSync(target, { throwIfNoEntry: false }))
    throw new Error(`${to} already exists`);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.renameSync(source, target);
  return `Moved ${from} to ${to}.`;
}
