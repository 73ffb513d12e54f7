/** Bytes and text. The `buffer` package lacks base64url and reads bad UTF-8 its own way, so the host converts. */
import { Buffer as Packaged } from 'buffer/index.js';
import { builtIn, callHost, coded, invalidArgument, need } from './core.ts';
import { asClasses, lacks } from './shapes.ts';

export const Buffer = Packaged as unknown as typeof globalThis.Buffer;

const kMaxLength = 2 ** 31 - 1;
const ALIASES: Record<string, string> = {
  'utf-8': 'utf8',
  binary: 'latin1',
  ucs2: 'utf16le',
  'ucs-2': 'utf16le',
  'utf-16le': 'utf16le',
};
const ENCODINGS = ['utf8', 'utf16le', 'latin1', 'ascii', 'hex', 'base64', 'base64url'];

function nameOf(encoding: unknown): string | undefined {
  const name = String(encoding).toLowerCase();
  return ENCODINGS.find((each) => each === (ALIASES[name] ?? name));
}

function known(encoding: unknown): string {
  const name = nameOf(encoding);
  if (!name) throw coded('ERR_UNKNOWN_ENCODING', `Unknown encoding: ${String(encoding)}`);
  return name;
}

const toBytes = (text: string, encoding?: unknown): Uint8Array =>
  callHost(
    'library.toBytes',
    text,
    known(typeof encoding === 'string' && encoding ? encoding : 'utf8'),
  );

const { from, byteLength } = Packaged;

Object.assign(Buffer, {
  isEncoding: (encoding: unknown): boolean => typeof encoding === 'string' && !!nameOf(encoding),
  from(value: unknown, ...rest: [number, number]): unknown {
    if (typeof value === 'string') return from(toBytes(value, rest[0]).buffer as ArrayBuffer);
    try {
      return from(value as ArrayBuffer, ...rest);
    } catch (error) {
      if (error instanceof RangeError) throw error;
      throw invalidArgument(
        'first',
        'of type string or an instance of Buffer, ArrayBuffer, or Array',
        value,
      );
    }
  },
  byteLength(value: unknown, encoding?: string): number {
    if (typeof value === 'string') return toBytes(value, nameOf(encoding)).length;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
      return byteLength(value as never);
    throw invalidArgument(
      'string',
      'of type string or an instance of Buffer or ArrayBuffer',
      value,
    );
  },
});

const { equals, indexOf, lastIndexOf } = Buffer.prototype as Buffer;
const searchable = (part: string | Uint8Array): string | Buffer =>
  part instanceof Uint8Array ? Buffer.from(part) : part;
const isEmpty = (part: unknown): boolean => (part as string | undefined)?.length === 0;

Object.assign(Buffer.prototype, {
  equals(this: Buffer, other: unknown): boolean {
    if (!(other instanceof Uint8Array))
      throw invalidArgument('otherBuffer', 'an instance of Buffer or Uint8Array', other);
    return equals.call(this, Buffer.from(other));
  },
  indexOf(this: Buffer, part: string, ...rest: [number]): number {
    if (isEmpty(part))
      return ''.padEnd(this.length).indexOf('', (rest[0] < 0 ? this.length : 0) + rest[0]);
    return Reflect.apply(indexOf, this, [searchable(part), ...rest]) as number;
  },
  lastIndexOf(this: Buffer, part: string, ...rest: [number]): number {
    if (isEmpty(part))
      return ''.padEnd(this.length).lastIndexOf('', (rest[0] < 0 ? this.length : 0) + rest[0]);
    return Reflect.apply(lastIndexOf, this, [searchable(part), ...rest]) as number;
  },
  toString(this: Uint8Array, encoding: unknown = 'utf8', start = 0, end = this.length): string {
    const part = this.subarray(Math.max(0, start), Math.max(0, end));
    return callHost('library.toText', part, known(encoding));
  },
  write(this: Uint8Array, text: string, ...rest: unknown[]): number {
    const encoding = known(rest.find((each) => typeof each === 'string') ?? 'utf8');
    const [offset = 0, length = Infinity] = rest.filter((each) => typeof each === 'number');
    if (offset < 0 || offset > this.length)
      throw coded('ERR_OUT_OF_RANGE', 'The value of "offset" is out of range.', RangeError);
    const bytes = toBytes(text, encoding);
    let count = Math.min(bytes.length, length, this.length - offset);
    // Part of a character is never written.
    while (encoding === 'utf8' && count > 0 && (bytes[count]! & 0xc0) === 0x80) count--;
    if (encoding === 'utf16le') count -= count % 2;
    this.set(bytes.subarray(0, count), offset);
    return count;
  },
});

/** The package's errors have no code, and one without a code is taken for a fault in the program. */
function giveCodes(owner: object, names: string[]): void {
  for (const name of names) {
    const method = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
      try {
        return method.apply(this, args);
      } catch (error) {
        if (error instanceof Error && !('code' in error))
          Reflect.set(
            error,
            'code',
            error instanceof RangeError ? 'ERR_OUT_OF_RANGE' : 'ERR_INVALID_ARG_TYPE',
          );
        throw error;
      }
    });
  }
}

giveCodes(Buffer, ['alloc', 'allocUnsafe', 'concat', 'compare']);
giveCodes(
  Buffer.prototype as object,
  Object.keys(Buffer.prototype as object).filter((name) =>
    /^(read|write.|copy|compare|fill)/.test(name),
  ),
);

for (const name of Object.keys(Buffer.prototype as object).filter((each) =>
  each.includes('BigUInt'),
))
  Buffer.prototype[name.replace('UInt', 'Uint')] = Buffer.prototype[name] as unknown;
lacks('Buffer', Buffer, 'copyBytesFrom');
lacks(
  'buffer',
  Buffer.prototype as object,
  [...ENCODINGS, 'ucs2'].map((name) => `${name}Slice ${name}Write`).join(' '),
);

export function bytesOfView(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input))
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw invalidArgument('input', 'an instance of ArrayBuffer or ArrayBufferView', input);
}

export class TextEncoder {
  get encoding(): string {
    return 'utf-8';
  }
  encode(text: unknown = ''): Uint8Array {
    return toBytes(String(text));
  }
  encodeInto(text: string, target: Uint8Array): { read: number; written: number } {
    const view = Buffer.from(target.buffer, target.byteOffset, target.length);
    const written = view.write(text);
    return { read: view.toString('utf8', 0, written).length, written };
  }
}

let decoders = 0;

export class TextDecoder {
  readonly #id = ++decoders;
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;

  constructor(label = 'utf-8', options?: TextDecoderOptions) {
    [this.fatal, this.ignoreBOM] = [!!options?.fatal, !!options?.ignoreBOM];
    try {
      this.encoding = callHost('library.encodingNamed', String(label));
    } catch {
      throw coded(
        'ERR_ENCODING_NOT_SUPPORTED',
        `The "${label}" encoding is not supported`,
        RangeError,
      );
    }
  }

  decode(input: unknown = new Uint8Array(), options?: TextDecodeOptions): string {
    const { encoding, fatal, ignoreBOM } = this;
    const bytes = bytesOfView(input);
    try {
      return callHost(
        'library.decode',
        bytes,
        this.#id,
        encoding,
        { fatal, ignoreBOM },
        !!options?.stream,
      );
    } catch {
      throw coded(
        'ERR_ENCODING_INVALID_ENCODED_DATA',
        `The encoded data was not valid for encoding ${encoding}`,
      );
    }
  }
}

asClasses({ TextEncoder, TextDecoder });
asClasses({ Buffer }, false);

function binaryText(name: 'atob' | 'btoa'): (text: unknown) => string {
  return (text) => {
    try {
      return callHost(`library.${name}`, String(text));
    } catch {
      throw new (need('events').DOMException)('Invalid character', 'InvalidCharacterError');
    }
  };
}

export const [atob, btoa] = [binaryText('atob'), binaryText('btoa')];

function isUtf8(input: unknown): boolean {
  const bytes = Buffer.from(bytesOfView(input));
  return Buffer.from(bytes.toString()).equals(bytes);
}

export const buffer = builtIn('buffer', {
  ...{ Buffer, atob, btoa, isUtf8, kMaxLength },
  isAscii: (input: unknown): boolean => bytesOfView(input).every((byte) => byte < 0x80),
  constants: { MAX_LENGTH: kMaxLength, MAX_STRING_LENGTH: 2 ** 29 - 24 },
});
