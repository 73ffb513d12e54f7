/** The disk fails as Linux does. This gives such a failure as macOS or Windows words it. */
import type { Disk } from './disk.ts';
import { DiskError, ERRORS, SAME_EVERYWHERE, systemError, type ErrorCode } from './errors.ts';
import { absoluteAsWritten } from './windows.ts';

interface Wording {
  numbers: Partial<Record<ErrorCode, number>>;
  /** By Linux's code, alone or after the call that gave it. */
  codes: Record<string, ErrorCode>;
}

const MACOS: Wording = {
  numbers: { ELOOP: 62, ENAMETOOLONG: 63, ENOTEMPTY: 66 },
  codes: { 'unlink EISDIR': 'EPERM' },
};

const WINDOWS: Wording = {
  numbers: {
    ...{ EACCES: 4092, EBADF: 4083, EBUSY: 4082, EEXIST: 4075, EINVAL: 4071, EISDIR: 4068 },
    ...{ ELOOP: 4067, EMFILE: 4066, ENAMETOOLONG: 4064, ENOENT: 4058, ENOTDIR: 4052 },
    ...{ ENOTEMPTY: 4051, EPERM: 4048, EXDEV: 4037 },
  },
  codes: {
    ENOTDIR: 'ENOENT',
    ENAMETOOLONG: 'ENOENT',
    'unlink EISDIR': 'EPERM',
    'copyfile EISDIR': 'EPERM',
  },
};

export function inOwnWords(disk: Disk, error: DiskError): DiskError {
  const { code, syscall, path, dest } = error;
  if (disk.platform === 'linux' || !syscall || !Object.hasOwn(ERRORS, code)) return error;
  const { numbers, codes } = disk.platform === 'macos' ? MACOS : WINDOWS;
  const own =
    (!SAME_EVERYWHERE.has(error) && (codes[`${syscall} ${code}`] ?? codes[code])) ||
    (code as ErrorCode);
  // Node makes a path absolute before it hands it to Windows.
  const named = (asked?: string): string | undefined =>
    asked && disk.platform === 'windows' ? absoluteAsWritten(asked, disk.tree.cwd) : asked;
  const worded = systemError(own, syscall, syscall === 'symlink' ? path : named(path), named(dest));
  return Object.assign(worded, numbers[own] && { errno: -numbers[own] });
}

/** Whether this system says that nothing is there. */
export const isMissing = (disk: Disk, error: unknown): boolean =>
  error instanceof DiskError && inOwnWords(disk, error).code === 'ENOENT';
