import { Buffer } from 'buffer';
import posix from 'path-browserify';
import type { Disk, WriteMode } from '../disk/disk.ts';
import { ROOT, type EntryKind } from '../disk/entries.ts';
import { hasCode, systemError } from '../disk/errors.ts';
import {
  exists,
  mkdirWithParents,
  readdirRecursive,
  realpathDotsFirst,
  rm,
} from '../disk/node-calls.ts';

/** Functions that guest code can call, by name. Their arguments and results cross as JSON. */
export type HostCalls = Record<string, (...args: never[]) => unknown>;

export type StatFields = [kind: EntryKind, size: number, mode: number, ino: number];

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
  path(name: PathFunction, args: string[]): unknown {
    // path-browserify would ask the host's own process for its working directory.
    if (name === 'resolve') return posix.resolve(ROOT, ...args);
    if (name === 'relative')
      return posix.relative(posix.resolve(ROOT, args[0]!), posix.resolve(ROOT, args[1]!));
    return (posix[name] as (...parts: string[]) => unknown)(...args);
  },
  collate: (a: string, b: string, options: Intl.CollatorOptions): number =>
    a.localeCompare(b, 'en', options),
  recode: (text: string, from: BufferEncoding, to: BufferEncoding): string =>
    Buffer.from(text, from).toString(to),
};

/** The host's half of the guest's `node:fs`. */
export function diskCalls(disk: Disk): HostCalls {
  return {
    'fs.readFile': (path: string) => disk.readFile(path),
    'fs.writeFile': (path: string, text: string, mode: WriteMode) =>
      disk.writeFile(path, text, mode),
    'fs.copyFile': (from: string, to: string, mode: WriteMode) => disk.copyFile(from, to, mode),
    'fs.readdir': (path: string, recursive: boolean, followLinks: boolean) =>
      recursive ? readdirRecursive(disk, path, followLinks) : disk.readdir(path),
    'fs.mkdir': (path: string, recursive: boolean) =>
      recursive ? mkdirWithParents(disk, path) : disk.mkdir(path),
    'fs.rm': (path: string, options: object) => rm(disk, path, options),
    'fs.rmdir': (path: string) => disk.rmdir(path),
    'fs.unlink': (path: string) => disk.unlink(path),
    'fs.rename': (from: string, to: string) => disk.rename(from, to),
    'fs.symlink': (target: string, path: string) => disk.symlink(target, path),
    'fs.readlink': (path: string) => disk.readlink(path),
    'fs.exists': (path: string) => exists(disk, path),
    'fs.realpath': (path: string) => disk.realpath(path),
    'fs.realpathDotsFirst': (path: string) => realpathDotsFirst(disk, path),
    'fs.access': (path: string, execute: boolean) => {
      if (disk.stat(path, 'access').kind === 'file' && execute)
        throw systemError('EACCES', 'access', path);
    },
    'fs.stat': (path: string, syscall: 'stat' | 'lstat', mayBeMissing: boolean) => {
      try {
        const { kind, size, mode, ino } = disk.stat(path, syscall);
        return [kind, size, mode, ino] satisfies StatFields;
      } catch (error) {
        if (mayBeMissing && hasCode(error, 'ENOENT')) return null;
        throw error;
      }
    },
  };
}
