import posix from 'path-browserify';
import type { HostCalls } from './protocol.ts';

type PathFunction = 'dirname' | 'basename' | 'extname' | 'parse' | 'format';

/** Calls that touch nothing, and so are open to every guest. */
export const pureCalls: HostCalls = {
  path: (name: PathFunction, args: string[]): unknown =>
    (posix[name] as (...parts: string[]) => unknown)(...args),
  collate: (a: string, b: string, locale: string | null, options: object | null): number =>
    a.localeCompare(b, locale ?? 'en-US', options ?? undefined),
};
