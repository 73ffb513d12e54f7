/** The larger parts of Node. Each is compiled when a program first uses it: see ../library. */
import type { Parts } from '../library/parts.ts';

type Script = (core: unknown) => unknown;

declare const __compile: (name: string) => Script;
export const compile = __compile;
Reflect.deleteProperty(globalThis, '__compile');

const loaded: Partial<Parts> = {};
let core: object;

/** What the parts may use of this script. */
export function offerToLibrary(offered: object): void {
  core = offered;
}

/** What the parts must take back before another program runs in this machine. */
export const undoings: (() => void)[] = [];

type Guard = <Value>(value: Value, name: string) => Value;

/** Sees each part, package and late member on its way to the code: see ../library/fence.ts. */
export let guard: Guard = (value) => value;

export function guardLibrary(next: Guard): void {
  guard = next;
}

export function freshPart<Name extends keyof Parts>(name: Name): Parts[Name] {
  return compile(name)(core) as Parts[Name];
}

export function need<Name extends keyof Parts>(name: Name): Parts[Name] {
  // The copy has values in place of getters, so that a guard sees every export at once.
  return (loaded[name] ??= guard({ ...freshPart(name) }, name));
}
