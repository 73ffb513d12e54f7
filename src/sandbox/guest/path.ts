import { callHost } from './bridge.ts';
import { invalidArgument } from './errors.ts';
import { need } from './library.ts';
import { builtIn } from './missing.ts';
import * as text from './path-text.ts';
import { onWindows, system } from './process.ts';

function checked(path: unknown): string {
  if (typeof path !== 'string') throw invalidArgument('path', 'of type string', path);
  return path;
}

const hosted = (name: string, ...args: unknown[]): string => callHost('path', name, args);

// On Windows, `path.posix` starts from the working folder without its drive.
const cwd = (): string =>
  onWindows() ? system.cwd.replaceAll('\\', '/').replace(/^[^/]*/, '') : system.cwd;

function resolve(...parts: string[]): string {
  for (let index = 0; index < parts.length; index++) {
    if (typeof parts[index] !== 'string')
      throw invalidArgument(`paths[${index}]`, 'of type string', parts[index]);
  }
  return text.resolve(cwd(), parts);
}

function join(...parts: string[]): string {
  const folder = parts[0];
  const name = parts[1];
  const isStep =
    parts.length === 2 && typeof folder === 'string' && typeof name === 'string' && name !== '';
  return (isStep && text.joinOne(folder, name)) || text.normalize(parts.filter(checked).join('/'));
}

const members = {
  sep: '/',
  delimiter: ':',
  resolve,
  join,
  relative: (from: string, to: string): string =>
    text.relative(text.resolve(cwd(), [checked(from)]), text.resolve(cwd(), [checked(to)])),
  basename: (path: string, suffix?: string): string =>
    suffix === undefined
      ? (text.basename(checked(path)) ?? hosted('basename', path))
      : hosted('basename', checked(path), checked(suffix)),
  normalize: (path: string): string => text.normalize(checked(path)),
  dirname: (path: string): string => text.dirname(checked(path)) ?? hosted('dirname', path),
  extname: (path: string): string => hosted('extname', checked(path)),
  parse: (path: string): unknown => text.parse(checked(path)) ?? hosted('parse', path),
  isAbsolute: (path: string): boolean => checked(path)[0] === '/',
  format(parts: Record<string, string | undefined>): string {
    if (typeof parts !== 'object' || !parts)
      throw invalidArgument('pathObject', 'of type object', parts);
    const ext = parts.ext?.replace(/^(?=[^.])/, '.');
    return hosted('format', { ...parts, ext });
  },
  toNamespacedPath: (path: string): string => path,
  posix: {},
};

export const posix = builtIn('path', members);
members.posix = posix;

/** `node:path`, for the system that this program runs on. */
export const ownPath = (): typeof posix => (onWindows() ? need('win32').win32 : posix);
