import type { WriteMode } from '../../disk/disk.ts';
import type { EntryKind } from '../../disk/entries.ts';
import type { Listed } from '../../disk/node-calls.ts';
import type { StatFields } from '../disk-calls.ts';
import { callHost } from './bridge.ts';
import { BufferApi, TextBuffer } from './buffer.ts';
import { aboutToChangeDisk, lookUp } from './lookups.ts';
import { builtIn, invalidArgument } from './missing.ts';
import { path as posix } from './path.ts';

interface Options {
  encoding?: string | null;
  flag?: string;
  recursive?: boolean;
  force?: boolean;
  withFileTypes?: boolean;
  throwIfNoEntry?: boolean;
}
type Given = Options | string | number | null | undefined;

const constants = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1, COPYFILE_EXCL: 1 };

function optionsOf(given: Given): Options {
  if (typeof given === 'string') return { encoding: given };
  return typeof given === 'object' && given !== null ? given : {};
}

function text(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  if (value instanceof Uint8Array) return new TextBuffer(value).toString();
  throw invalidArgument(name, 'of type string or an instance of Buffer', value);
}

function lookAt<Result>(call: string, path: unknown): Result {
  const name = text('path', path);
  return lookUp<Result>(`${call} ${name}`, `fs.${call}`, [name]);
}

const CHANGE_NOTHING = new Set(['readFile', 'readdir', 'access']);

function onDisk<Result = void>(call: string, path: unknown, ...rest: unknown[]): Result {
  if (!CHANGE_NOTHING.has(call)) aboutToChangeDisk();
  return callHost<Result>(`fs.${call}`, text('path', path), ...rest);
}

class Kinded {
  readonly #kind: EntryKind;
  constructor(kind: EntryKind) {
    this.#kind = kind;
  }
  isFile(): boolean {
    return this.#kind === 'file';
  }
  isDirectory(): boolean {
    return this.#kind === 'dir';
  }
  isSymbolicLink(): boolean {
    return this.#kind === 'symlink';
  }
}
for (const other of ['isFIFO', 'isSocket', 'isBlockDevice', 'isCharacterDevice']) {
  Object.defineProperty(Kinded.prototype, other, { value: () => false });
}

// The disk keeps no clock, so that one scenario always gives one transcript.
const EPOCH = new Date(0);
const FIXED_STAT = { dev: 1, nlink: 1, uid: 0, gid: 0, mtimeMs: 0, ctimeMs: 0, mtime: EPOCH };

class Stats extends Kinded {
  declare size: number;
  declare mode: number;
  declare ino: number;

  // Destructuring an array is slow in QuickJS, and a gate looks at every name.
  constructor(fields: StatFields) {
    super(fields[0]);
    this.size = fields[1];
    this.mode = fields[2];
    this.ino = fields[3];
  }
}
Object.assign(Stats.prototype, FIXED_STAT);

function stat(syscall: string, path: unknown, given: Given): Stats | undefined {
  const mayBeMissing = optionsOf(given).throwIfNoEntry === false;
  const name = text('path', path);
  const found = lookUp<StatFields | null>(
    `${syscall}${mayBeMissing ? '?' : ''} ${name}`,
    'fs.stat',
    [name, syscall, mayBeMissing],
  );
  return found ? new Stats(found) : undefined;
}

function write(path: unknown, data: unknown, given: Given, defaultFlag: string): void {
  const flag = optionsOf(given).flag ?? defaultFlag;
  const mode: WriteMode = {
    append: flag.includes('a'),
    exclusive: flag.includes('x'),
    mustExist: flag.includes('r'),
  };
  onDisk('writeFile', path, text('data', data), mode);
}

const calls = {
  readFile(path: unknown, given?: Given): string | TextBuffer {
    const content = onDisk<string>('readFile', path);
    const { encoding } = optionsOf(given);
    if (encoding && /^utf-?8$/i.test(encoding)) return content;
    return encoding ? BufferApi.from(content).toString(encoding) : BufferApi.from(content);
  },
  writeFile: (path: unknown, data: unknown, given?: Given): void => write(path, data, given, 'w'),
  appendFile: (path: unknown, data: unknown, given?: Given): void => write(path, data, given, 'a'),
  readdir(path: string, given?: Given): unknown[] {
    const { recursive, withFileTypes } = optionsOf(given);
    return onDisk<Listed[]>('readdir', path, !!recursive, !withFileTypes).map((entry) => {
      if (!withFileTypes) return entry.folder ? `${entry.folder}/${entry.name}` : entry.name;
      const parentPath = entry.folder ? posix.join(path, entry.folder) : path;
      return Object.assign(new Kinded(entry.kind), {
        name: entry.name,
        parentPath,
        path: parentPath,
      });
    });
  },
  mkdir: (path: unknown, given?: Given): string | undefined =>
    onDisk<string | undefined>('mkdir', path, !!optionsOf(given).recursive),
  rm: (path: unknown, given?: Given): void => onDisk('rm', path, optionsOf(given)),
  rmdir: (path: unknown, given?: Given): void =>
    optionsOf(given).recursive && stat('lstat', path, null)?.isDirectory()
      ? onDisk('rm', path, { recursive: true })
      : onDisk('rmdir', path),
  unlink: (path: unknown): void => onDisk('unlink', path),
  rename: (from: unknown, to: unknown): void => onDisk('rename', from, text('newPath', to)),
  copyFile: (from: unknown, to: unknown, mode = 0): void =>
    onDisk('copyFile', from, text('dest', to), { exclusive: !!(mode & constants.COPYFILE_EXCL) }),
  symlink: (target: unknown, path: unknown): void => onDisk('symlink', target, text('path', path)),
  readlink: (path: unknown): string => lookAt<string>('readlink', path),
  stat: (path: unknown, given?: Given): Kinded | undefined => stat('stat', path, given),
  lstat: (path: unknown, given?: Given): Kinded | undefined => stat('lstat', path, given),
  access: (path: unknown, mode = 0): void => onDisk('access', path, !!(mode & constants.X_OK)),
  realpath: (path: unknown): string => lookAt<string>('realpath', path),
};

type Call = (...args: unknown[]) => unknown;
const everyCall = Object.entries(calls) as [string, Call][];

export const promises = builtIn('fs/promises', {
  ...Object.fromEntries(
    everyCall.map(([name, call]) => [name, async (...args: unknown[]) => call(...args)]),
  ),
  constants,
});

export const fs = builtIn('fs', {
  ...Object.fromEntries(everyCall.map(([name, call]) => [`${name}Sync`, call])),
  existsSync: (path: unknown): boolean =>
    typeof path === 'string' && lookAt<boolean>('exists', path),
  realpathSync: Object.assign(
    (path: unknown): string => lookAt<string>('realpathDotsFirst', String(path)),
    { native: calls.realpath },
  ),
  promises,
  constants,
});
