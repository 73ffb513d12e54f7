/** `path.win32`. The package is Node 21's, and asks the guest's own `process` for the working folder. */
import older from 'path-unified/win32';
import { builtIn, posix } from './core.ts';

/** Node now marks a relative result that Windows could take for a path on a drive, such as `a\..\D:\b`. */
function keptRelative(given: string, result: string): string {
  const mayMislead = /^[a-z]:/i.test(result) || /:([\\/]|$)/.test(given);
  return mayMislead && older.parse(given).root === '' ? `.\\${result}` : result;
}

function toNamespacedPath(path: string): string {
  const whole = path && typeof path === 'string' ? older.resolve(path) : path;
  return older.toNamespacedPath(whole);
}

const members = {
  ...older,
  normalize: (path: string): string => keptRelative(path, older.normalize(path)),
  join(...parts: string[]): string {
    const joined = older.join(...parts);
    return keptRelative(parts.filter(Boolean).join('\\'), joined);
  },
  toNamespacedPath,
  posix,
  win32: {},
};
members.win32 = builtIn('path', members);

export const win32 = members as unknown as typeof posix;
