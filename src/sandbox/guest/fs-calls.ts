/** What each call of `node:fs` does. fs.ts gives it its sync, callback and promise forms. */
import type { Listed } from '../../disk/node-calls.ts';
import type { StatFields } from '../disk-calls.ts';
import { callHost } from './bridge.ts';
import {
  dataOf,
  encoded,
  flagsOf,
  isUtf8,
  modeOf,
  nameAs,
  optionsOf,
  pathOf,
  targetOf,
  type Given,
  type Options,
} from './fs-arguments.ts';
import { Dirent, statsOf, type Stats } from './fs-stats.ts';
import { aboutToChangeDisk, lookUp } from './lookups.ts';
import { ownPath } from './path.ts';

export const lookAt = {
  exists: lookUp<boolean>('fs.exists'),
  readlink: lookUp<string>('fs.readlink'),
  realpath: lookUp<string>('fs.realpath'),
  realpathDotsFirst: lookUp<string>('fs.realpathDotsFirst'),
};

export function change<Result = void>(call: string, ...args: unknown[]): Result {
  aboutToChangeDisk();
  return callHost<Result>(`fs.${call}`, ...args);
}

/** A gate calls this for every name of every path, so the usual call passes through little else. */
function statCall(syscall: string): (path: unknown, given?: Given) => Stats | undefined {
  const strictly = lookUp<StatFields>('fs.stat', syscall, false);
  const ifThere = lookUp<StatFields | null>('fs.stat', syscall, true);
  return (path, given) => {
    const name = typeof path === 'string' ? path : pathOf(path);
    const found = (given as Options)?.throwIfNoEntry === false ? ifThere(name) : strictly(name);
    return found ? statsOf(found, given) : undefined;
  };
}

const lstat = statCall('lstat');

function write(target: unknown, data: unknown, given: Given, usualFlag: string): void {
  const { encoding, flag, mode } = optionsOf(given);
  change(
    'writeFile',
    dataOf(data, encoding),
    targetOf(target),
    flagsOf(flag || usualFlag),
    modeOf(mode, 0o666),
  );
}

export function readdir(path: unknown, given: Given, followsLinks: boolean): unknown[] {
  const { recursive, withFileTypes } = optionsOf(given);
  const top = pathOf(path);
  return callHost<Listed[]>('fs.readdir', top, !!recursive, followsLinks).map(
    ({ name, kind, folder }) =>
      withFileTypes
        ? new Dirent(kind, nameAs(name, given), folder ? ownPath().join(top, folder) : top)
        : nameAs(folder ? ownPath().join(folder, name) : name, given),
  );
}

export const calls = {
  readFile(target: unknown, given?: Given): string | Uint8Array {
    const { encoding, flag } = optionsOf(given);
    if (flag) aboutToChangeDisk();
    const content = callHost<string | Uint8Array>(
      'fs.readFile',
      targetOf(target),
      flagsOf(flag || 'r'),
      isUtf8(encoding),
    );
    return typeof content === 'string' ? content : encoded(content, encoding);
  },
  writeFile: (target: unknown, data: unknown, given?: Given): void =>
    write(target, data, given, 'w'),
  appendFile: (target: unknown, data: unknown, given?: Given): void =>
    write(target, data, given, 'a'),
  // Node 20 stays out of linked folders when it gives file types. Node 22 and 24 go in.
  readdir: (path: unknown, given?: Given): unknown[] => readdir(path, given, true),
  mkdir(path: unknown, given?: Given): string | undefined {
    const { recursive, mode } = typeof given === 'object' ? optionsOf(given) : { mode: given };
    return change('mkdir', pathOf(path), !!recursive, modeOf(mode, 0o777));
  },
  rm(path: unknown, given?: Given): void {
    const { recursive, force } = optionsOf(given);
    change('rm', pathOf(path), { recursive, force });
  },
  rmdir: (path: unknown, given?: Given): void =>
    optionsOf(given).recursive && lstat(path)?.isDirectory()
      ? change('rm', pathOf(path), { recursive: true })
      : change('rmdir', pathOf(path)),
  unlink: (path: unknown): void => change('unlink', pathOf(path)),
  rename: (from: unknown, to: unknown): void =>
    change('rename', pathOf(from, 'oldPath'), pathOf(to, 'newPath')),
  copyFile: (from: unknown, to: unknown, mode = 0): void =>
    change('copyFile', pathOf(from, 'src'), pathOf(to, 'dest'), !!(mode & 1)),
  symlink: (target: unknown, path: unknown): void =>
    change('symlink', pathOf(target, 'target'), pathOf(path)),
  readlink: (path: unknown, given?: Given): unknown => nameAs(lookAt.readlink(pathOf(path)), given),
  stat: statCall('stat'),
  lstat,
  access: (path: unknown, mode = 0): void => callHost('fs.access', pathOf(path), !!(mode & 1)),
  /** As the kernel resolves a path. Only `fs.promises.realpath` and the `.native` forms do that. */
  realpath: (path: unknown, given?: Given): unknown => nameAs(lookAt.realpath(pathOf(path)), given),
};
