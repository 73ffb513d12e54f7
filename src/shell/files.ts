import { Buffer } from 'buffer';
import type { IFileSystem } from 'just-bash/browser';
import type { Stat } from '../disk/disk.ts';
import { codeOf, type Session } from './session.ts';
import type { ShellDisk } from './shell-disk.ts';

/** Without tidying: `link/..` is the folder above the link's target. */
export const below = (folder: string, path: string): string =>
  path === '' || path.startsWith('/') ? path : `${folder.replace(/\/$/, '')}/${path}`;

/** `/usr/bin/cat` and `/bin/cat` give `cat`. */
export const programAt = (path: string): string | undefined =>
  /^(?:\/usr)?\/bin\/([^/]+)$/.exec(path)?.[1];

/** Where the interpreter keeps the text of a `<(…)`. */
const isPipe = (path: string): boolean => /^\/dev\/fd\/[1-6]\d$/.test(path);
/** One of those for our own use. The interpreter counts down from 63. */
export const SPARE_PIPE = '/dev/fd/69';
/** The interpreter asks whether these exist, and then serves them itself. */
const STREAMS = ['/dev/stdout', '/dev/stderr'];
const NOTHING = new Uint8Array();

const statOf = (mode: number, size = 0): Stat => ({
  kind: 'file',
  size,
  mode,
  ino: 0,
  nlink: 1,
  mtimeMs: 0,
});

/** The session's disk, with the few names that every Unix has and no scenario lists. */
export function withDevices(session: Session, programs: string[]): ShellDisk {
  const { disk } = session;
  const pipes = new Map<string, Uint8Array>();
  const held = (path: string): Uint8Array | undefined =>
    path === '/dev/null' ? NOTHING : pipes.get(path);
  return {
    ...disk,
    read: (path) => held(path) ?? disk.read(path),
    write(path, bytes, appends) {
      if (isPipe(path)) pipes.set(path, Buffer.concat([(appends && held(path)) || NOTHING, bytes]));
      else if (path !== '/dev/null') disk.write(path, bytes, appends);
    },
    unlink: (path) => void (pipes.delete(path) || disk.unlink(path)),
    stat(path, follows) {
      if (held(path)) return statOf(0o666, held(path)!.length);
      return programs.includes(programAt(path)!) ? statOf(0o755) : disk.stat(path, follows);
    },
  };
}

export function statOrNothing(disk: ShellDisk, path: string, follows: boolean): Stat | undefined {
  try {
    return disk.stat(path, follows);
  } catch (error) {
    if (codeOf(error)) return undefined;
    throw error;
  }
}

type Encoding = Parameters<IFileSystem['readFile']>[1];

const encodingIn = (options: Encoding): BufferEncoding =>
  (typeof options === 'string' ? options : options?.encoding) ?? 'utf8';

/** The disk as the interpreter wants it, for redirections and the text programs. */
export function fileSystemOf(session: Session, disk: ShellDisk): IFileSystem {
  const stat = async (path: string, follows: boolean): ReturnType<IFileSystem['stat']> => {
    const { kind, mode, size, mtimeMs, ino } = disk.stat(path, follows);
    const [isFile, isDirectory, isSymbolicLink] = ['file', 'dir', 'symlink'].map(
      (each) => each === kind,
    ) as [boolean, boolean, boolean];
    const mtime = new Date(mtimeMs);
    return { isFile, isDirectory, isSymbolicLink, mode: mode & 0o7777, size, mtime, dev: 1, ino };
  };
  const read = (path: string): Uint8Array => {
    // For `cat key < folder`, bash opens the folder and runs the command. The interpreter would not.
    if (statOrNothing(disk, path, true)?.kind === 'dir') session.lacks('a folder as input');
    return disk.read(path);
  };
  const writer =
    (appends: boolean): IFileSystem['writeFile'] =>
    async (path, content, options) =>
      disk.write(
        path,
        typeof content === 'string' ? Buffer.from(content, encodingIn(options)) : content,
        appends,
      );
  // The programs that change the tree are our own, so only a path that we missed could get here.
  const never = (): never => {
    throw session.lacks('a change that the interpreter made by itself');
  };
  return {
    resolvePath: below,
    readFile: async (path, options) => Buffer.from(read(path)).toString(encodingIn(options)),
    readFileBuffer: async (path) => read(path),
    writeFile: writer(false),
    appendFile: writer(true),
    // It asks before a redirection, which fails as in bash only if the error comes from here.
    async exists(path) {
      if (STREAMS.includes(path)) return false;
      if (statOrNothing(disk, path, true)) return true;
      disk.stat(path.replace(/[^/]+$/, ''), true);
      return false;
    },
    stat: (path) => stat(path, true),
    lstat: (path) => stat(path, false),
    // Patterns in a command's own words are expanded before it gets them.
    async readdir(path) {
      session.lacks('patterns such as * in a redirection, or in the value of a variable or $(…)');
      return disk.list(path);
    },
    readlink: async (path) => disk.readlink(path),
    realpath: async (path) => (disk.stat(path, true), disk.locate(path)),
    rm: async (path) => (isPipe(path) ? disk.unlink(path) : never()),
    getAllPaths: never,
    mkdir: never,
    cp: never,
    mv: never,
    chmod: never,
    symlink: never,
    link: never,
    utimes: never,
  };
}
