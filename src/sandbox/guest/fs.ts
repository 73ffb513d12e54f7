import { FLAGS } from '../../disk/flags.ts';
import { bound, later } from './event-loop.ts';
import { nameAs, optionsOf, pathOf, type Given } from './fs-arguments.ts';
import { calls, lookAt, readdir } from './fs-calls.ts';
import { Dirent, Stats } from './fs-stats.ts';
import { need } from './library.ts';
import { builtIn } from './missing.ts';

export type Call = (...args: never[]) => unknown;

const ON_PATHS = ['chmod', 'cp', 'mkdtemp', 'open', 'opendir', 'truncate', 'utimes'];
const ON_DESCRIPTORS = [
  'close',
  'fchmod',
  'fdatasync',
  'fstat',
  'fsync',
  'ftruncate',
  'futimes',
  'read',
  'write',
];

const constants = {
  ...{ F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1, COPYFILE_EXCL: 1, COPYFILE_FICLONE: 2 },
  ...{ S_IFMT: 0o170000, S_IFREG: 0o100000, S_IFDIR: 0o40000, S_IFLNK: 0o120000 },
  ...{ S_IFIFO: 0o10000, S_IFCHR: 0o20000, S_IFBLK: 0o60000, S_IFSOCK: 0o140000 },
  ...FLAGS,
} as Record<string, number>;
for (const [index, who] of ['OTH', 'GRP', 'USR'].entries()) {
  for (const [bit, what] of [...'XWR'].entries())
    constants[`S_I${what}${who}`] = 1 << (3 * index + bit);
  constants[`S_IRWX${who[0]}`] = 7 << (3 * index);
}

function inLibrary(form: 'sync' | 'promises' | 'callbacks', names: string[]): Record<string, Call> {
  return Object.fromEntries(
    names.map((name) => [name, (...args: never[]) => need('files')[form][name]!(...args)]),
  );
}

function inForm(table: object, form: (call: Call) => Call, suffix = ''): Record<string, Call> {
  return Object.fromEntries(
    Object.entries(table).map(([name, call]) => [name + suffix, form(call as Call)]),
  );
}

export function promised(call: Call): (...args: never[]) => Promise<unknown> {
  return (...args) =>
    later(() => {
      const { signal } = optionsOf(args.at(-1));
      if (signal?.aborted) throw need('events').abortError(signal);
      return call(...args);
    });
}

/** The callback runs as a task of its own, so that a throw in it ends the run, as in Node. */
export function withCallback(start: (...args: never[]) => Promise<unknown[]>): Call {
  return (...args) => {
    const callback = args.pop();
    bound(callback, []);
    const call = (...results: unknown[]): void => process.nextTick(callback!, ...results);
    start(...args).then((results) => call(null, ...results), call);
  };
}

const calledBack = (call: Call): Call =>
  withCallback(async (...args) => {
    const result = await promised(call)(...args);
    return result === undefined ? [] : [result];
  });

function exists(path: unknown): boolean {
  try {
    return lookAt.exists(pathOf(path));
  } catch {
    return false;
  }
}

/** It drops `..` from the text before it looks at the disk. */
const realpath = (path: unknown, given?: Given): unknown =>
  nameAs(
    lookAt.realpathDotsFirst(typeof path === 'object' && path ? pathOf(path) : String(path)),
    given,
  );

/** The promise forms also take their data from an iterable. */
export const inPieces =
  (call: Call, flag: string): Call =>
  (...args) =>
    typeof args[1] === 'object' && !ArrayBuffer.isView(args[1])
      ? need('files').writePieces(flag, ...(args as unknown as [never, never]))
      : promised(call)(...args);

export const promises = builtIn('fs/promises', {
  ...inForm(calls, promised),
  // This form alone stays out of linked folders when it gives file types.
  readdir: promised((path: unknown, given: Given) =>
    readdir(path, given, !optionsOf(given).withFileTypes),
  ),
  writeFile: inPieces(calls.writeFile, 'w'),
  appendFile: inPieces(calls.appendFile, 'a'),
  ...inLibrary('promises', ON_PATHS),
  constants,
});

export const fs = builtIn('fs', {
  ...inForm(
    { ...calls, ...inLibrary('sync', [...ON_PATHS, ...ON_DESCRIPTORS]) },
    (call) => call,
    'Sync',
  ),
  existsSync: exists,
  realpathSync: Object.assign((path: unknown, given?: Given) => realpath(path, given), {
    native: calls.realpath,
  }),
  ...inForm(calls, calledBack),
  ...inLibrary('callbacks', [...ON_PATHS, ...ON_DESCRIPTORS]),
  exists: (path: unknown, callback: Call): void =>
    void later(() => process.nextTick(callback, exists(path))),
  realpath: Object.assign(calledBack(realpath), { native: calledBack(calls.realpath) }),
  promises,
  constants,
  Stats,
  Dirent,
});

// What `util.promisify` gives for the calls whose callbacks are not `(error, value)`.
for (const name of ['exists', 'read', 'write']) {
  const value = (...args: never[]): unknown =>
    name === 'exists' ? later(() => exists(args[0])) : need('files').promises[name]!(...args);
  Object.defineProperty(Reflect.get(fs, name), Symbol.for('nodejs.util.promisify.custom'), {
    value,
  });
}
