// The adapter for a check whose paths start with a made-up folder, such as
// /memories. It swaps an open folder for that name, and leaves the rest of
// the request as it is: tidying that would hide the check's holes.
import fs from 'node:fs';
import path from 'node:path';
import { folders } from './config.ts';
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

const real = (place: string): string | undefined =>
  fs.existsSync(place) ? fs.realpathSync.native(place) : undefined;

/** The request as the model would write it, from where it enters `store`. */
function asVirtual(asked: string, store: string): string | undefined {
  const names = namesOf(asked);
  const top = namesOf(store).filter(Boolean);
  for (let count = 1; count <= names.length; count++) {
    const start = real([...names.slice(0, count), ''].join(path.sep));
    const place = namesOf(start ?? '').filter(Boolean);
    if (!start || top.some((name, at) => name !== place[at])) continue;
    const rest = [...place.slice(top.length), ...names.slice(count)];
    return [VIRTUAL_ROOT, ...rest].join('/');
  }
}

// Each open folder in turn is the one that stores the files.
function check(operation: 'read' | 'write', asked: string): string {
  let refusal: unknown = new Error(`${operation} blocked: ${asked}`);
  for (const rule of folders) {
    const store = rule[operation] && real(rule.path);
    const virtual = store && asVirtual(asked, store);
    try {
      if (store && virtual) return toRealPath(store, virtual);
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

export const checkRead = (asked: string) => check('read', asked);
export const checkWrite = (asked: string) => check('write', asked);
