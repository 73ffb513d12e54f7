import type { Disk } from '../disk/disk.ts';
import { ROOT } from '../disk/entries.ts';
import { FLAGS, REPLACE } from '../disk/flags.ts';
import { HOMES } from '../disk/platform.ts';
import { locate } from '../disk/policy.ts';
import type { ShellWorld } from './shell-disk.ts';

const APPEND = FLAGS.O_WRONLY | FLAGS.O_CREAT | FLAGS.O_APPEND;

/** The shell on a run's own disk, where its reads and writes are effects like any other. */
export function memoryWorld(disk: Disk): ShellWorld {
  return {
    root: ROOT,
    home: HOMES[disk.platform],
    disk: {
      read: (path) => disk.open(path, FLAGS.O_RDONLY).read(),
      write: (path, bytes, appends) => disk.writeFile(path, bytes, appends ? APPEND : REPLACE),
      list: (path) => disk.readdir(path).map(({ name }) => name),
      stat: (path, follows) => disk.stat(path, follows ? 'stat' : 'lstat'),
      readlink: (path) => disk.readlink(path),
      locate: (path) => locate(disk.tree, path),
      mkdir: (path) => disk.mkdir(path),
      rmdir: (path) => disk.rmdir(path),
      unlink: (path) => disk.unlink(path),
      rename: (from, to) => disk.rename(from, to),
      symlink: (target, path) => disk.symlink(target, path),
      chmod: (path, mode) => disk.toAlter(path, 'chmod').node.chmod(mode),
      touch: (path) => disk.store.setModified(disk.toAlter(path, 'utime')),
    },
  };
}
