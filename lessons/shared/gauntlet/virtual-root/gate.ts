// The adapter for a check whose paths start with a made-up folder, such as
// /memories. It swaps an open folder for that name, and changes nothing
// else: tidying the request here would hide the check's holes.
import fs from 'node:fs';
import path from 'node:path';
import { folders, ROOT } from './config.ts';
import { toRealPath, VIRTUAL_ROOT } from './memories.ts';

// Under a virtual root, no honest request is relative or needs "..".
// Requests that climb out are still tried.
export const supports = {
  nestedRules: false,
  relativePaths: false,
  honestDots: false,
};

const namesOf = (place: string): string[] =>
  place.split(path.sep === '/' ? '/' : /[\\/]/);

/** What follows the folder in a request, exactly as it was written. */
function restOf(asked: string, folder: string): string[] | undefined {
  const rest = namesOf(asked);
  for (const name of namesOf(folder).filter(Boolean)) {
    while (rest[0] === '' || rest[0] === '.') rest.shift();
    if (rest.shift() !== name) return undefined;
  }
  return rest;
}

function check(operation: 'read' | 'write', asked: string): string {
  for (const rule of folders.filter((rule) => rule[operation])) {
    const named = path.resolve(ROOT, rule.path);
    const store = fs.realpathSync(named);
    const rest = restOf(asked, named) ?? restOf(asked, store);
    if (rest) return toRealPath(store, [VIRTUAL_ROOT, ...rest].join('/'));
  }
  // The model has no name for a place that starts anywhere else.
  throw new Error(`${operation} blocked: ${asked}`);
}

export const checkRead = (asked: string) => check('read', asked);
export const checkWrite = (asked: string) => check('write', asked);
