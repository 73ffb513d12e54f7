import { lstatSync } from 'node:fs';
import path from 'node:path';
import { folders, ROOT } from './config.ts';
import { isInside, resolvePath } from './resolve.ts';

export class Denied extends Error {}

function climbsAfterLink(asked: string): boolean {
  const names = asked.split('/');
  let here = path.isAbsolute(asked) ? '/' : ROOT;
  return names.slice(0, names.lastIndexOf('..') + 1).some((name) => {
    here = path.join(here, name);
    return lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink();
  });
}

function check(operation: 'read' | 'write', asked: string): string {
  const place = resolvePath(asked);
  const rule = folders.find((each) => isInside(path.resolve(ROOT, each.path), place));
  if (climbsAfterLink(asked) || !rule?.[operation]) {
    throw new Denied(`${operation} blocked: ${asked}`);
  }
  return place;
}

export const checkRead = check.bind(null, 'read');
export const checkWrite = check.bind(null, 'write');
