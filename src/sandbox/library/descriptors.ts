/** The calls on a file descriptor, and the handle that `fs.promises.open` wraps one in. */
import type { StatFields } from '../disk-calls.ts';
import { builtIn, callHost, coded, files, invalidArgument, later, need } from './core.ts';

const { calls, change, statsOf } = files;

interface Span {
  buffer?: ArrayBufferView;
  offset?: number | null;
  length?: number | null;
  position?: number | bigint | null;
}

function checked(value: unknown, name = 'fd'): number {
  if (typeof value !== 'number') throw invalidArgument(name, 'of type number', value);
  return value;
}

/** null means wherever the descriptor is now. */
const positionOf = (position: unknown): number | null =>
  /number|bigint/.test(typeof position) && Number(position) >= 0 ? Number(position) : null;

/** The bytes that a read or a write is about, from options or from `offset, length, position`. */
function spanOf(view: unknown, rest: unknown[]): [Uint8Array, number | null] {
  if (!ArrayBuffer.isView(view))
    throw invalidArgument('buffer', 'an instance of Buffer, TypedArray, or DataView', view);
  const span = (
    typeof rest[0] === 'object' && rest[0]
      ? rest[0]
      : { offset: rest[0], length: rest[1], position: rest[2] }
  ) as Span;
  const offset = span.offset ?? 0;
  const length = span.length ?? view.byteLength - offset;
  if (offset < 0 || length < 0 || offset + length > view.byteLength)
    throw coded('ERR_OUT_OF_RANGE', 'The value of "length" is out of range.', RangeError);
  return [new Uint8Array(view.buffer, view.byteOffset + offset, length), positionOf(span.position)];
}

export function millisecondsOf(time: Date | number | string): number {
  if (time instanceof Date) return time.getTime();
  if (!/number|string/.test(typeof time) || !Number.isFinite(Number(time)))
    throw invalidArgument('time', 'an instance of Date or a time in seconds', time);
  return Number(time) * 1000;
}

export function checkedMode(mode: unknown): number {
  if (typeof mode !== 'string') return checked(mode, 'mode');
  if (/^[0-7]+$/.test(mode)) return parseInt(mode, 8);
  throw coded('ERR_INVALID_ARG_VALUE', `The argument 'mode' must be a number or an octal string.`);
}

export const onDescriptors = {
  close: (fd: unknown): void => callHost('fs.close', checked(fd)),
  fsync: (fd: unknown): void => callHost('fs.fsync', checked(fd), 'fsync'),
  fdatasync: (fd: unknown): void => callHost('fs.fsync', checked(fd), 'fdatasync'),
  fstat: (fd: unknown, given?: object): unknown =>
    statsOf(callHost<StatFields>('fs.fstat', checked(fd)), given),
  ftruncate: (fd: unknown, size = 0): void =>
    change('ftruncate', checked(fd), Math.max(0, checked(size, 'len'))),
  fchmod: (fd: unknown, mode: number): void => change('chmod', checked(fd), checkedMode(mode)),
  futimes: (fd: unknown, _read: unknown, changed: Date): void =>
    change('utimes', checked(fd), millisecondsOf(changed)),
  read(fd: unknown, view: unknown, ...rest: unknown[]): number {
    const [room, position] = spanOf(view, rest);
    if (room.length === 0) return 0;
    const bytes = callHost<Uint8Array>('fs.read', checked(fd), room.length, position);
    room.set(bytes);
    return bytes.length;
  },
  write(fd: unknown, data: unknown, ...rest: unknown[]): number {
    const [bytes, position] =
      typeof data === 'string'
        ? [need('buffer').Buffer.from(data, rest[1] as BufferEncoding), positionOf(rest[0])]
        : spanOf(data, rest);
    if (fd === 1 || fd === 2) process[fd === 1 ? 'stdout' : 'stderr'].write(bytes);
    else change('write', bytes, checked(fd), position);
    return bytes.length;
  },
};

/** The asynchronous forms make a buffer when they are given none. */
export async function readLater(
  fd: unknown,
  ...args: unknown[]
): Promise<{ bytesRead: number; buffer: unknown }> {
  const options = args[0] as Span | undefined;
  const [buffer, ...rest] = ArrayBuffer.isView(options)
    ? args
    : [options?.buffer ?? need('buffer').Buffer.alloc(16384), options];
  return { bytesRead: await later(() => onDescriptors.read(fd, buffer, ...rest)), buffer };
}

export async function writeLater(
  fd: unknown,
  buffer: unknown,
  ...rest: unknown[]
): Promise<{ bytesWritten: number; buffer: unknown }> {
  return { bytesWritten: await later(() => onDescriptors.write(fd, buffer, ...rest)), buffer };
}

const SYSCALLS: Record<string, string> = {
  ...{ stat: 'fstat', truncate: 'ftruncate', sync: 'fsync', datasync: 'fdatasync' },
  ...{ chmod: 'fchmod', utimes: 'futimes', appendFile: 'writeFile' },
};

const closed = (method: string): Error =>
  Object.assign(coded('EBADF', 'file closed', Error), { syscall: SYSCALLS[method] ?? method });

export function handleOn(fd: number): object {
  const { fstat, ftruncate, fsync, fdatasync, fchmod, futimes } = onDescriptors;
  const { readFile, writeFile, appendFile } = calls;
  const methods = {
    readFile,
    stat: fstat,
    truncate: ftruncate,
    sync: fsync,
    datasync: fdatasync,
    chmod: fchmod,
    utimes: futimes,
  };
  const waited: Record<string, (...args: never[]) => unknown> = {
    ...Object.fromEntries(
      Object.entries(methods).map(([name, call]) => [name, files.promised(call)]),
    ),
    writeFile: files.inPieces(writeFile, 'w'),
    appendFile: files.inPieces(appendFile, 'a'),
    read: readLater,
    write: writeLater,
  };
  const handle = {
    fd,
    ...Object.fromEntries(
      Object.entries(waited).map(([name, call]) => [
        name,
        (...args: never[]): unknown =>
          handle.fd === -1 ? Promise.reject(closed(name)) : call(handle.fd as never, ...args),
      ]),
    ),
    createReadStream: (options?: object): object =>
      need('streams').createReadStream(null, options, handle),
    createWriteStream: (options?: object): object =>
      need('streams').createWriteStream(null, options, handle),
    readLines: (options?: object): object =>
      need('streams').createInterface({ input: handle.createReadStream(options) }),
    [Symbol.asyncDispose]: (): Promise<void> => handle.close(),
    async close(): Promise<void> {
      if (handle.fd === -1) return;
      handle.fd = -1;
      await later(() => onDescriptors.close(fd));
    },
  };
  return builtIn('filehandle', handle);
}
