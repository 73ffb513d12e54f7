import type { Stat } from '../disk/disk.ts';

/**
 * All that the shell can reach. Paths are absolute and untidied, so `link/..` is the disk's to
 * resolve. A call that fails throws an error with Node's `code`.
 */
export type ShellDisk = {
  read(path: string): Uint8Array;
  write(path: string, bytes: Uint8Array, appends: boolean): void;
  list(path: string): string[];
  stat(path: string, follows: boolean): Stat;
  readlink(path: string): string;
  /** Where a path leads, whether or not anything is there. */
  locate(path: string): string;
  mkdir(path: string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  symlink(target: string, path: string): void;
  chmod(path: string, mode: number): void;
  touch(path: string): void;
};

/** The disk, with the project's folder and the user's home on it. */
export interface ShellWorld {
  disk: ShellDisk;
  root: string;
  home: string;
}

/** The same disk, with `around` making each call. */
export function intercepted(
  disk: ShellDisk,
  around: (call: () => unknown, name: keyof ShellDisk, args: unknown[]) => unknown,
): ShellDisk {
  const calls = Object.entries(disk).map(([name, call]) => [
    name,
    (...args: unknown[]) =>
      around(() => Reflect.apply(call, disk, args), name as keyof ShellDisk, args),
  ]);
  return Object.fromEntries(calls) as ShellDisk;
}
