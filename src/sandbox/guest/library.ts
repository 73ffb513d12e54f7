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

export function need<Name extends keyof Parts>(name: Name): Parts[Name] {
  return (loaded[name] ??= compile(name)(core) as Parts[Name]);
}
