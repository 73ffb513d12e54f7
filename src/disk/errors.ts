/** Each with its number on Linux. */
export const ERRORS = {
  EACCES: [13, 'permission denied'],
  EBADF: [9, 'bad file descriptor'],
  EBUSY: [16, 'resource busy or locked'],
  EEXIST: [17, 'file already exists'],
  EINVAL: [22, 'invalid argument'],
  EISDIR: [21, 'illegal operation on a directory'],
  ELOOP: [40, 'too many symbolic links encountered'],
  EMFILE: [24, 'too many open files'],
  ENAMETOOLONG: [36, 'name too long'],
  ENOENT: [2, 'no such file or directory'],
  ENOTDIR: [20, 'not a directory'],
  ENOTEMPTY: [39, 'directory not empty'],
  EPERM: [1, 'operation not permitted'],
  EXDEV: [18, 'cross-device link not permitted'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/**
 * A failed disk call, with the fields that Node puts on its own. The guest makes a real Error of it;
 * a stack trace of the host's would only cost time.
 */
export class DiskError {
  name = 'Error';
  errno?: number;
  code: string;
  syscall?: string;
  path?: string;
  dest?: string;

  constructor(
    code: string,
    public message: string,
  ) {
    this.code = code;
  }
}

/** A limit of the host was passed. It ends the run; guest code cannot catch it. */
export class LimitError extends Error {}

export function describeCode(code: ErrorCode): string {
  return ERRORS[code][1];
}

export function systemError(
  code: ErrorCode,
  syscall: string,
  path?: string,
  dest?: string,
): DiskError {
  const subject =
    path === undefined ? '' : ` '${path}'${dest === undefined ? '' : ` -> '${dest}'`}`;
  const error = new DiskError(code, `${code}: ${describeCode(code)}, ${syscall}${subject}`);
  return Object.assign(error, { errno: -ERRORS[code][0], syscall, path, dest });
}

export function rejectNulBytes(...paths: string[]): void {
  const bad = paths.find((path) => path.includes('\0'));
  if (bad === undefined) return;
  const message = `The argument 'path' must be a string without null bytes. Received ${JSON.stringify(bad)}`;
  throw Object.assign(new DiskError('ERR_INVALID_ARG_VALUE', message), { name: 'TypeError' });
}

/** The errors whose code is the same on every system, where Linux's usually is not. */
export const SAME_EVERYWHERE = new WeakSet<DiskError>();

export function onEverySystem(error: DiskError): DiskError {
  SAME_EVERYWHERE.add(error);
  return error;
}

export function hasCode(error: unknown, ...codes: string[]): error is DiskError {
  return error instanceof DiskError && codes.includes(error.code);
}
