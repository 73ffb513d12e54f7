/** Hashes and random values. */
import { builtIn, callHost, coded, invalidArgument, later, need, unavailable } from './core.ts';
import { lacks } from './shapes.ts';

const { Buffer, bytesOfView } = need('buffer');
const HASHES = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'];

function bytesOf(data: unknown, encoding?: BufferEncoding): Uint8Array {
  if (typeof data === 'string') return Buffer.from(data, encoding);
  if (ArrayBuffer.isView(data)) return Buffer.from(bytesOfView(data));
  throw invalidArgument(
    'data',
    'of type string or an instance of Buffer, TypedArray, or DataView',
    data,
  );
}

export class Hash {
  readonly #name: string;
  readonly #key: Uint8Array | undefined;
  #pieces: Uint8Array[] | null = [];

  constructor(algorithm: string, key?: Uint8Array) {
    [this.#name, this.#key] = [String(algorithm).toLowerCase().replace('-', ''), key];
    if (!HASHES.includes(this.#name)) unavailable(`The hash "${algorithm}"`, HASHES.join(', '));
  }

  get #unfinished(): Uint8Array[] {
    if (!this.#pieces) throw coded('ERR_CRYPTO_HASH_FINALIZED', 'Digest already called', Error);
    return this.#pieces;
  }

  update(data: unknown, encoding?: BufferEncoding): this {
    this.#unfinished.push(bytesOf(data, encoding));
    return this;
  }

  copy(): Hash {
    return new Hash(this.#name, this.#key).update(Buffer.concat(this.#unfinished));
  }

  digest(encoding?: BufferEncoding | 'buffer'): string | Uint8Array {
    const key = this.#key;
    const all = Buffer.concat(key ? [key, ...this.#unfinished] : this.#unfinished);
    const digest = Buffer.from(
      callHost<Uint8Array>(key ? 'library.hmac' : 'library.hash', all, this.#name, key?.length),
    );
    this.#pieces = null;
    return encoding && encoding !== 'buffer' ? digest.toString(encoding) : digest;
  }
}

lacks('hash', Hash.prototype, 'write end read pipe on once setEncoding');

function getRandomValues<View>(view: View): View {
  const bytes = bytesOfView(view);
  bytes.set(callHost<Uint8Array>('library.random', bytes));
  return view;
}

function randomUUID(): string {
  const bytes = getRandomValues(Buffer.alloc(16));
  bytes[6] = (bytes[6]! & 0x0f) | 0x40;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

function randomInt(...limits: number[]): number {
  const [min, max] = (limits.length > 1 ? limits : [0, limits[0]]) as [number, number];
  if (![min, max].every(Number.isSafeInteger)) throw invalidArgument('max', 'a safe integer', max);
  if (max <= min)
    throw coded('ERR_OUT_OF_RANGE', 'The value of "max" must be greater than "min"', RangeError);
  return min + (getRandomValues(Buffer.alloc(6)).readUIntBE(0, 6) % (max - min));
}

/** With a function last, the result goes to that instead. */
function orCallback(make: (...args: number[]) => unknown): (...args: never[]) => unknown {
  return (...args) => {
    if (typeof args.at(-1) !== 'function') return make(...args);
    setImmediate(args.pop()! as (error: null, value: unknown) => void, null, make(...args));
  };
}

function timingSafeEqual(a: unknown, b: unknown): boolean {
  const [left, right] = [a, b].map((each) => Buffer.from(bytesOfView(each)));
  if (left!.length === right!.length) return left!.equals(right!);
  throw coded(
    'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
    'Input buffers must have the same byte length',
    RangeError,
  );
}

const subtle = builtIn('crypto.subtle', {
  digest(algorithm: string | { name: string }, data: unknown): Promise<ArrayBufferLike> {
    const hash = new Hash(typeof algorithm === 'string' ? algorithm : algorithm.name).update(
      bytesOfView(data),
    );
    return later(() => new Uint8Array(hash.digest() as Uint8Array).buffer);
  },
});

/** The web's form has limits that `randomBytes` has not. */
function webRandomValues(view: ArrayBufferView): ArrayBufferView {
  const { DOMException } = need('events');
  if (!/^(Big)?(Int|Uint)/.test(String(Reflect.get(Object(view) as object, Symbol.toStringTag))))
    throw new DOMException(
      'The data argument must be an integer-type TypedArray',
      'TypeMismatchError',
    );
  if (view.byteLength > 65536)
    throw new DOMException('The requested length exceeds 65,536 bytes', 'QuotaExceededError');
  return getRandomValues(view);
}

export const crypto = { getRandomValues: webRandomValues, randomUUID, subtle };

export const nodeCrypto = builtIn('crypto', {
  ...crypto,
  webcrypto: crypto,
  createHash: (algorithm: string): Hash => new Hash(algorithm),
  createHmac: (algorithm: string, key: unknown): Hash => new Hash(algorithm, bytesOf(key)),
  hash: (algorithm: string, data: unknown, encoding: BufferEncoding = 'hex'): unknown =>
    new Hash(algorithm).update(data).digest(encoding),
  getHashes: (): string[] => [...HASHES],
  randomBytes: orCallback((size) => getRandomValues(Buffer.alloc(size))),
  randomInt: orCallback(randomInt),
  randomFillSync<View>(view: View, offset = 0, size?: number): View {
    getRandomValues(bytesOfView(view).subarray(offset, size === undefined ? size : offset + size));
    return view;
  },
  timingSafeEqual,
});
