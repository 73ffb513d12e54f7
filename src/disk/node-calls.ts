/** The `node:fs` calls that Node builds out of several system calls, with Node's own quirks. */
import posix from 'path-browserify';
import type { Disk } from './disk.ts';
import type { EntryKind } from './entries.ts';
import {
  DiskError,
  hasCode,
  onEverySystem,
  rejectNulBytes,
  systemError,
  type ErrorCode,
} from './errors.ts';
import { isMissing } from './other-errors.ts';
import { childPath } from './paths.ts';

export interface Listed {
  name: string;
  kind: EntryKind;
  /** The folder that holds it, relative to the one that was listed. */
  folder: string;
}

function kindOrNothing(disk: Disk, path: string, syscall: 'stat' | 'lstat'): EntryKind | null {
  try {
    return disk.stat(path, syscall).kind;
  } catch (error) {
    if (error instanceof DiskError) return null;
    throw error;
  }
}

export function exists(disk: Disk, path: string): boolean {
  return kindOrNothing(disk, path, 'stat') !== null;
}

/** `mkdirSync(path, { recursive: true })`. Returns the first folder that it made. */
export function mkdirWithParents(disk: Disk, path: string, mode?: number): string | undefined {
  rejectNulBytes(path);
  const pending = [disk.tidied(path)];
  let first: string | undefined;
  try {
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      try {
        disk.mkdir(next, mode);
        first ??= next;
      } catch (error) {
        if (!(error instanceof DiskError) || error.code === 'ENOTDIR') throw error;
        if (error.code === 'ENOENT' && next.includes('/')) {
          pending.push(next, next.slice(0, next.lastIndexOf('/')));
        } else if (disk.stat(next).kind !== 'dir') {
          throw systemError(pending.length > 0 ? 'ENOTDIR' : 'EEXIST', 'mkdir');
        }
      }
    }
  } catch (error) {
    throw error instanceof DiskError
      ? onEverySystem(systemError(error.code as ErrorCode, 'mkdir', path))
      : error;
  }
  return first && disk.native(first);
}

/** Throws only when nothing is there. Any other fault is left for unlink to report. */
function isFolder(disk: Disk, path: string): boolean {
  try {
    return disk.stat(path, 'lstat').kind === 'dir';
  } catch (error) {
    if (isMissing(disk, error)) throw error;
    return false;
  }
}

function removeTree(disk: Disk, path: string): void {
  try {
    if (!isFolder(disk, path)) return disk.unlink(path);
    try {
      disk.rmdir(path);
    } catch (error) {
      // ENOTDIR is `link/`. Node 24 empties the folder that it leads to, and only then fails.
      if (!hasCode(error, 'ENOTEMPTY', 'ENOTDIR')) throw error;
      const recorded = disk.journal.effects.length;
      const children = disk.readdir(path);
      // The names never reach the caller, so this is no listing.
      disk.journal.effects.length = recorded;
      for (const { name } of children) removeTree(disk, `${path}/${name}`);
      disk.rmdir(path);
    }
  } catch (error) {
    if (!isMissing(disk, error)) throw error;
  }
}

export function rm(
  disk: Disk,
  path: string,
  options: { recursive?: boolean; force?: boolean },
): void {
  rejectNulBytes(path);
  let kind: EntryKind | undefined;
  try {
    if (!options.force || !options.recursive) kind = disk.stat(path, 'lstat').kind;
  } catch (error) {
    if (!options.force || !isMissing(disk, error)) throw error;
  }
  if (kind === 'dir' && !options.recursive) {
    const message = `Path is a directory: rm returned EISDIR (is a directory) ${path}`;
    throw Object.assign(new DiskError('ERR_FS_EISDIR', message), {
      errno: 21,
      syscall: 'rm',
      path,
    });
  }
  removeTree(disk, path);
}

export function readdirRecursive(disk: Disk, path: string, followLinks: boolean): Listed[] {
  const listed: Listed[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const { name, kind } of disk.readdir(folder ? disk.join(path, folder) : path)) {
      listed.push({ name, kind, folder });
      const inner = posix.join(folder, name);
      const seen = followLinks ? kindOrNothing(disk, disk.join(path, inner), 'stat') : kind;
      if (seen === 'dir') folders.push(inner);
    }
  }
  return listed;
}

/** `realpathSync`, which drops `..` from the text before it looks at the disk. */
export function realpathDotsFirst(disk: Disk, path: string): string {
  rejectNulBytes(path);
  let names = posix.resolve(disk.tree.cwd, path).split('/').filter(Boolean);
  let current = '/';
  for (let links = 0; names.length > 0;) {
    const next = childPath(current, names.shift()!);
    if (disk.stat(next, 'lstat').kind !== 'symlink') {
      current = next;
      continue;
    }
    disk.stat(next);
    if (++links > 1000) throw systemError('ELOOP', 'stat', next);
    names = posix.resolve(current, disk.readlink(next), names.join('/')).split('/').filter(Boolean);
    current = '/';
  }
  return current;
}
