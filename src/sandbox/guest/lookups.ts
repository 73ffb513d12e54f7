/** A gate looks at the same folders for every request, and each trip to the host is slow. */
import { callHost } from './bridge.ts';

const MOST_KEPT = 5000;

const tables: Map<string, unknown>[] = [];
let kept = 0;
let changedDisk = false;

/** A call that changes nothing and leaves no record. Its answers are kept by path. */
export function lookUp<Result>(call: string, ...rest: unknown[]): (path: string) => Result {
  const known = new Map<string, Result>();
  tables.push(known);
  return (path) => {
    let found = known.get(path);
    if (found === undefined) {
      found = callHost<Result>(call, path, ...rest);
      if (kept >= MOST_KEPT) forgetLookups();
      known.set(path, found);
      kept++;
    }
    return found;
  };
}

/** For when the host has had a chance to change the disk. */
export function forgetLookups(): void {
  if (kept > 0) for (const known of tables) known.clear();
  kept = 0;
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
