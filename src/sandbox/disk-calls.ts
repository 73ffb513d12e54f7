import { bytesOf, lossyText } from '../disk/contents.ts';
import type { Disk, Stat } from '../disk/disk.ts';
import { ROOT } from '../disk/entries.ts';
import { DiskError, hasCode, systemError, type ErrorCode } from '../disk/errors.ts';
import {
  exists,
  mkdirWithParents,
  readdirRecursive,
  realpathDotsFirst,
  rm,
} from '../disk/node-calls.ts';
import type { OpenFile } from '../disk/open-file.ts';
import { inOwnWords, isMissing } from '../disk/other-errors.ts';
import { locate } from '../disk/policy.ts';
import { pathOf, type Place } from '../disk/store.ts';
import { WindowsDisk } from '../disk/windows-disk.ts';
import { Fault } from './faults.ts';
import type { HostCalls } from './protocol.ts';

/** A link's come with its target, since whoever finds a link asks for that next. */
export type StatFields = [
  size: number,
  mode: number,
  ino: number,
  nlink: number,
  mtimeMs: number,
  target?: string,
];

/** A path, or a file descriptor. */
type Target = string | number;

const FIRST_DESCRIPTOR = 17;
const MAX_OPEN = 4096;

const fieldsOf = ({ size, mode, ino, nlink, mtimeMs }: Stat): StatFields => [
  size,
  mode,
  ino,
  nlink,
  mtimeMs,
];

function descriptorCalls(disk: Disk): HostCalls {
  const files = new Map<number, OpenFile>();
  const opened = (fd: number, syscall: string): OpenFile => {
    if (fd >= 0 && fd < 3)
      throw new Fault('crashed', {
        message: `File descriptor ${fd} is not available in this sandbox.`,
        unavailable: true,
      });
    if (!files.has(fd)) throw systemError('EBADF', syscall);
    return files.get(fd)!;
  };
  const toAlter = (target: Target, syscall: 'chmod' | 'utime'): Place => {
    if (typeof target === 'string') return disk.toAlter(target, syscall);
    const file = opened(target, `f${syscall}`);
    file.record('write');
    return file.place;
  };
  /** How careful code asks Linux which file it has really opened. */
  const behind = (path: string): string | undefined => {
    const file = files.get(Number(/^\/proc\/self\/fd\/(\d+)$/.exec(path)?.[1]));
    return file && disk.platform === 'linux' ? pathOf(file.place) : undefined;
  };
  return {
    'fs.readlink': (path: string) => behind(path) ?? disk.readlink(path),
    'fs.realpath': (path: string) => behind(path) ?? disk.realpath(path),
    'fs.realpathDotsFirst': (path: string) =>
      behind(path) ??
      (disk instanceof WindowsDisk ? disk.realpathAsAsked(path) : realpathDotsFirst(disk, path)),
    'fs.open'(path: string, flags: number, mode: number) {
      if (files.size >= MAX_OPEN) throw systemError('EMFILE', 'open', path);
      let fd = FIRST_DESCRIPTOR;
      while (files.has(fd)) fd++;
      files.set(fd, disk.open(path, flags, mode));
      return fd;
    },
    'fs.close': (fd: number) => void (opened(fd, 'close') && files.delete(fd)),
    'fs.fsync': (fd: number, syscall: string) => void opened(fd, syscall),
    'fs.fstat': (fd: number) => fieldsOf(disk.statOf(opened(fd, 'fstat').place)),
    'fs.ftruncate': (fd: number, size: number) => opened(fd, 'ftruncate').truncate(size),
    'fs.read': (fd: number, length: number, position: number | null) =>
      opened(fd, 'read').read(length, position ?? undefined),
    'fs.write': (bytes: Uint8Array, fd: number, position: number | null) =>
      opened(fd, 'write').write(bytes, position ?? undefined),
    'fs.readFile'(target: Target, flags: number, asText: boolean) {
      const bytes = (
        typeof target === 'string' ? disk.open(target, flags) : opened(target, 'fstat')
      ).read();
      return asText ? lossyText(bytes) : bytes;
    },
    'fs.writeFile'(data: string | Uint8Array, target: Target, flags: number, mode: number) {
      if (typeof target === 'string') disk.writeFile(target, data, flags, mode);
      else opened(target, 'write').write(typeof data === 'string' ? bytesOf(data) : data);
    },
    'fs.chmod': (target: Target, mode: number) => toAlter(target, 'chmod').node.chmod(mode),
    'fs.utimes': (target: Target, time: number) =>
      disk.store.setModified(toAlter(target, 'utime'), time),
  };
}

function pathCalls(disk: Disk): HostCalls {
  return {
    'fs.copyFile': (from: string, to: string, exclusive: boolean) =>
      disk.copyFile(from, to, exclusive),
    'fs.readdir': (path: string, recursive: boolean, followLinks: boolean) =>
      recursive ? readdirRecursive(disk, path, followLinks) : disk.readdir(path),
    'fs.mkdir': (path: string, recursive: boolean, mode: number) =>
      recursive ? mkdirWithParents(disk, path, mode) : disk.mkdir(path, mode),
    'fs.rm': (path: string, options: object) => rm(disk, path, options),
    'fs.rmdir': (path: string) => disk.rmdir(path),
    'fs.unlink': (path: string) => disk.unlink(path),
    'fs.rename': (from: string, to: string) => disk.rename(from, to),
    'fs.symlink': (target: string, path: string) => disk.symlink(target, path),
    'fs.exists': (path: string) => exists(disk, path),
    'fs.access'(path: string, execute: boolean) {
      // Windows has no such bit, and Node does not ask for it.
      if (!(disk.stat(path, 'access').mode & 0o111) && execute && disk.platform !== 'windows')
        throw systemError('EACCES', 'access', path);
    },
    'fs.stat'(path: string, syscall: 'stat' | 'lstat', mayBeMissing: boolean) {
      try {
        const stat = disk.stat(path, syscall);
        return stat.kind === 'symlink' ? [...fieldsOf(stat), disk.readlink(path)] : fieldsOf(stat);
      } catch (error) {
        // From Node 22, stat also takes a path below a file for a missing one.
        const isAbsent =
          isMissing(disk, error) || (syscall === 'stat' && hasCode(error, 'ENOTDIR'));
        if (mayBeMissing && isAbsent) return null;
        throw error;
      }
    },
  };
}

/** The host's half of one guest's `node:fs`, with that guest's descriptors and working directory. */
export function diskCalls(disk: Disk): HostCalls {
  let cwd = ROOT;
  const chdir = (path: string): string => {
    try {
      if (disk.stat(path).kind !== 'dir') throw systemError('ENOTDIR', 'chdir');
      cwd = locate(disk.tree, disk.tree.parse?.(path, cwd) ?? path);
      return disk.native(cwd);
    } catch (error) {
      throw systemError((error as { code: ErrorCode }).code, 'chdir', disk.native(cwd), path);
    }
  };
  // The host's own use of the disk, such as a check's or the gauntlet's, still starts from the project.
  const inGuestFolder =
    (call: HostCalls[string]) =>
    (...args: never[]): unknown => {
      disk.tree.cwd = cwd;
      try {
        return call(...args);
      } catch (error) {
        throw error instanceof DiskError ? inOwnWords(disk, error) : error;
      } finally {
        disk.tree.cwd = ROOT;
      }
    };
  const calls = Object.entries({ ...pathCalls(disk), ...descriptorCalls(disk), 'fs.chdir': chdir });
  return Object.fromEntries(calls.map(([name, call]) => [name, inGuestFolder(call)]));
}
