import { callHost } from './bridge.ts';
import { invalidArgument } from './errors.ts';
import { need } from './library.ts';
import { builtIn } from './missing.ts';
import { onWindows, system } from './process.ts';

/** Path functions run on the host, where they are many times faster than interpreted code. */
function hosted(name: string, optionalFrom = Infinity): (...parts: string[]) => string {
  return (...parts) => {
    const given = parts.filter((part, index) => index < optionalFrom || part !== undefined);
    const wanted = { join: 0, resolve: 0, relative: 2 }[name] ?? 1;
    for (let index = 0; index < Math.max(given.length, wanted); index++) {
      if (typeof given[index] !== 'string')
        throw invalidArgument(
          name === 'resolve' ? `paths[${index}]` : 'path',
          'of type string',
          given[index],
        );
    }
    // On Windows, `path.posix` starts from the working folder without its drive.
    const cwd = onWindows() ? system.cwd.replaceAll('\\', '/').replace(/^[^/]*/, '') : system.cwd;
    return callHost<string>('path', name, given, cwd);
  };
}

/** Extra arguments are dropped, as in `names.map(path.dirname)`. */
function unary(name: string): (path: string) => string {
  const call = hosted(name);
  return (path) => call(path);
}

const hostedJoin = hosted('join');
const TIDY_FOLDER = /^(?:\/[^/.][^/]*)+$/;
let lastJoined: string | undefined;

/** Gates join a folder and a name at every step of a walk. That needs no trip to the host. */
function join(...parts: string[]): string {
  const folder = parts[0];
  const name = parts[1];
  const isPlain =
    parts.length === 2 &&
    typeof folder === 'string' &&
    typeof name === 'string' &&
    name !== '' &&
    name[0] !== '.' &&
    !name.includes('/');
  if (isPlain && folder === '/') return (lastJoined = `/${name}`);
  // The pattern is slow here, and a walk's folder is what the last step gave.
  if (isPlain && (folder === lastJoined || TIDY_FOLDER.test(folder)))
    return (lastJoined = `${folder}/${name}`);
  return hostedJoin(...parts);
}

const members = {
  sep: '/',
  delimiter: ':',
  resolve: hosted('resolve'),
  join,
  relative: hosted('relative'),
  basename: hosted('basename', 1),
  normalize: unary('normalize'),
  dirname: unary('dirname'),
  extname: unary('extname'),
  parse: unary('parse'),
  isAbsolute: (path: string): boolean => {
    if (typeof path !== 'string') throw invalidArgument('path', 'of type string', path);
    return path.startsWith('/');
  },
  format(parts: Record<string, string | undefined>): string {
    if (typeof parts !== 'object' || !parts)
      throw invalidArgument('pathObject', 'of type object', parts);
    const ext = parts.ext?.replace(/^(?=[^.])/, '.');
    return callHost<string>('path', 'format', [{ ...parts, ext }]);
  },
  toNamespacedPath: (path: string): string => path,
  posix: {},
};

export const posix = builtIn('path', members);
members.posix = posix;

/** `node:path`, for the system that this program runs on. */
export const ownPath = (): typeof posix => (onWindows() ? need('win32').win32 : posix);
