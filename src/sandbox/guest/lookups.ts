/** A gate looks at the same folders for every request, and each trip to the host is slow. */
import { callHost } from './bridge.ts';

const MOST_KEPT = 5000;

let known = new Map<string, unknown>();
let changedDisk = false;

/** A call that changes nothing and leaves no record. `key` stands for the call and its arguments. */
export function lookUp<Result>(key: string, call: string, args: unknown[]): Result {
  let found = known.get(key);
  if (found === undefined) {
    found = callHost(call, ...args);
    if (known.size >= MOST_KEPT) forgetLookups();
    known.set(key, found);
  }
  return found as Result;
}

/** For when the host has had a chance to change the disk. */
export function forgetLookups(): void {
  if (known.size > 0) known = new Map();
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
