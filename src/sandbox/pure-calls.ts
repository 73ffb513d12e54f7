import posix from 'path-browserify';
import type { HostCalls } from './protocol.ts';

type PathFunction =
  | 'join'
  | 'resolve'
  | 'relative'
  | 'normalize'
  | 'dirname'
  | 'basename'
  | 'extname'
  | 'parse'
  | 'format';

/** Calls that touch nothing, and so are open to every guest. */
export const pureCalls: HostCalls = {
  path(name: PathFunction, args: string[], cwd: string): unknown {
    // path-browserify would ask the host's own process for its working directory.
    if (name === 'resolve') return posix.resolve(cwd, ...args);
    if (name === 'relative')
      return posix.relative(posix.resolve(cwd, args[0]!), posix.resolve(cwd, args[1]!));
    return (posix[name] as (...parts: string[]) => unknown)(...args);
  },
  collate: (a: string, b: string, locale: string | null, options: object | null): number =>
    a.localeCompare(b, locale ?? 'en-US', options ?? undefined),
};
