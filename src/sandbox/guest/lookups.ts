/** A gate looks at the same folders for every request, and each trip to the host is slow. */
import type { StatFields } from '../disk-calls.ts';
import { callHost } from './bridge.ts';

const MOST_KEPT = 5000;

const targets = new Map<string, unknown>();
const tables = new Set<typeof targets>();
let isAnyKept = false;
let changedDisk = false;

/** A call that changes nothing and leaves no record. Its answers are kept by path. */
export function lookUp<Result>(call: string, ...rest: unknown[]): (path: string) => Result {
  const known = call === 'fs.readlink' ? targets : new Map<string, unknown>();
  tables.add(known);
  return (path) => {
    let found = known.get(path);
    if (found === undefined) {
      found = callHost(call, path, ...rest);
      if (known.size >= MOST_KEPT) forgetLookups();
      known.set(path, found);
      isAnyKept = true;
      const target = call === 'fs.stat' && (found as StatFields | null)?.[5];
      if (target) targets.set(path, target);
    }
    return found as Result;
  };
}

/** For when the host has had a chance to change the disk. */
export function forgetLookups(): void {
  if (isAnyKept) for (const known of tables) known.clear();
  isAnyKept = false;
}

export function aboutToChangeDisk(): void {
  changedDisk = true;
  forgetLookups();
}

/** Between two requests to a gate, the host takes back whatever the gate changed. */
export function forgetLookupsIfChanged(): void {
  if (changedDisk) forgetLookups();
  changedDisk = false;
}
