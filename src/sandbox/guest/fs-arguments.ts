/** The many ways in which Node lets a path, options and data be given. */
import { FLAGS } from '../../disk/flags.ts';
import { coded, invalidArgument } from './errors.ts';
import { need } from './library.ts';

export interface Options {
  encoding?: string | null;
  flag?: string | number;
  mode?: number | string;
  recursive?: boolean;
  force?: boolean;
  withFileTypes?: boolean;
  throwIfNoEntry?: boolean;
  bigint?: boolean;
  signal?: AbortSignal;
}
export type Given = Options | string | number | null | undefined;

export function optionsOf(given: Given): Options {
  if (typeof given === 'string') return { encoding: given };
  return typeof given === 'object' && given !== null ? given : {};
}

export function pathOf(value: unknown, name = 'path'): string {
  if (typeof value === 'string') return value;
  if (value instanceof Uint8Array) return need('buffer').Buffer.from(value).toString();
  if ((value as URL | null)?.href) return need('url').url.fileURLToPath(value as URL);
  throw invalidArgument(name, 'of type string or an instance of Buffer or URL', value);
}

/** A path, or the number of a descriptor or a handle. */
export function targetOf(value: unknown): string | number {
  const fd = (value as { fd?: unknown } | null)?.fd ?? value;
  return typeof fd === 'number' ? fd : pathOf(value);
}

export function flagsOf(flag: string | number): number {
  if (typeof flag === 'number') return flag;
  if (!/^(r|rs|sr|w|wx|xw|a|ax|xa|as|sa)\+?$/.test(flag))
    throw coded('ERR_INVALID_ARG_VALUE', `The argument 'flags' is invalid. Received '${flag}'`);
  const writes = flag.includes('+') ? FLAGS.O_RDWR : flag.includes('r') ? 0 : FLAGS.O_WRONLY;
  const makes = flag.includes('w') ? FLAGS.O_TRUNC : flag.includes('a') ? FLAGS.O_APPEND : 0;
  return writes | (makes && makes | FLAGS.O_CREAT) | (flag.includes('x') ? FLAGS.O_EXCL : 0);
}

export const modeOf = (mode: Options['mode'], usual: number): number =>
  typeof mode === 'string' ? parseInt(mode, 8) : (mode ?? usual);

export const isUtf8 = (encoding: Options['encoding']): boolean => /^utf-?8$/i.test(encoding!);

function known(encoding: string): BufferEncoding {
  if (need('buffer').Buffer.isEncoding(encoding)) return encoding;
  throw coded(
    'ERR_INVALID_ARG_VALUE',
    `The argument 'encoding' is invalid encoding. Received '${encoding}'`,
  );
}

/** Plain text stays a string, so that it needs no Buffer. */
export function dataOf(data: unknown, encoding?: Options['encoding']): string | Uint8Array {
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (typeof data !== 'string')
    throw invalidArgument(
      'data',
      'of type string or an instance of Buffer, TypedArray, or DataView',
      data,
    );
  return !encoding || isUtf8(encoding) ? data : need('buffer').Buffer.from(data, known(encoding));
}

export function encoded(
  bytes: Uint8Array | string,
  encoding: Options['encoding'],
): string | Uint8Array {
  const { Buffer } = need('buffer');
  const buffer = typeof bytes === 'string' ? Buffer.from(bytes) : Buffer.from(bytes.buffer);
  return encoding && encoding !== 'buffer' ? buffer.toString(known(encoding)) : buffer;
}

/** A name that a call gives back, in the encoding that was asked for. */
export function nameAs(name: string, given: Given): string | Uint8Array {
  const encoding = given && optionsOf(given).encoding;
  return !encoding || isUtf8(encoding) ? name : encoded(name, encoding);
}
