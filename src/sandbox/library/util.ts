/** node:util. */
import { ERRORS } from '../../disk/errors.ts';
import { builtIn, invalidArgument, need, unavailable } from './core.ts';
import { parseArgs } from './parse-args.ts';

type Call = (...args: unknown[]) => unknown;

const CUSTOM = Symbol.for('nodejs.util.promisify.custom');

function promisify(original: Call): unknown {
  if (typeof original !== 'function')
    throw invalidArgument('original', 'of type function', original);
  if ((original as unknown) === setTimeout) return need('events').timers.setTimeout;
  if ((original as unknown) === setImmediate) return need('events').timers.setImmediate;
  function promisified(this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) =>
      original.call(this, ...args, (error: unknown, value: unknown) =>
        error ? reject(error) : resolve(value),
      ),
    );
  }
  return Reflect.get(original, CUSTOM) ?? promisified;
}

function callbackify(original: (...args: unknown[]) => Promise<unknown>): Call {
  return function (this: unknown, ...args) {
    const callback = args.pop() as Call;
    original.apply(this, args).then(
      (value) => process.nextTick(callback, null, value),
      (error: unknown) =>
        process.nextTick(callback, error || new Error('Promise was rejected with falsy value')),
    );
  };
}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);
const TAGS =
  'Date RegExp Map Set WeakMap WeakSet Promise ArrayBuffer DataView Uint8Array AsyncFunction GeneratorFunction';

const types = builtIn('util.types', {
  ...Object.fromEntries(
    TAGS.split(' ').map((tag) => [`is${tag}`, (value: unknown) => tagOf(value) === tag]),
  ),
  isNativeError: (value: unknown): boolean => tagOf(value) === 'Error',
  isArrayBufferView: ArrayBuffer.isView,
  isTypedArray: (value: unknown): boolean =>
    ArrayBuffer.isView(value) && !(value instanceof DataView),
});

const members = {
  promisify: Object.assign(promisify, { custom: CUSTOM }),
  callbackify,
  types,
  isDeepStrictEqual: (a: unknown, b: unknown): boolean => need('values').deepEqual(a, b, true),
  inherits: (child: Call, parent: Call): void =>
    void Object.setPrototypeOf(child.prototype, parent.prototype as object),
  deprecate: (original: Call): Call => original,
  debuglog: (): Call => Object.assign(() => {}, { enabled: false }),
  parseArgs,
  styleText(
    style: string | string[],
    text: string,
    options?: { validateStream?: boolean },
  ): string {
    // The output is no terminal.
    if (options?.validateStream !== false) return text;
    const { colors } = need('inspect').inspect as unknown as { colors: Record<string, number[]> };
    return [style]
      .flat()
      .reduceRight(
        (inner, name) => `\x1b[${colors[name]![0]}m${inner}\x1b[${colors[name]![1]}m`,
        text,
      );
  },
  toUSVString: (text: unknown): string => need('buffer').Buffer.from(String(text)).toString(),
  getSystemErrorName: (errno: number): string =>
    Object.entries(ERRORS).find(([, [number]]) => number === -errno)?.[0] ??
    unavailable(`The name of error ${errno}`),
  aborted: async (signal: AbortSignal): Promise<unknown> =>
    signal.aborted
      ? undefined
      : new Promise((resolve) => signal.addEventListener('abort', resolve)),
};

const FROM_OTHER_PARTS = {
  inspect: ['inspect', 'format', 'formatWithOptions', 'stripVTControlCharacters'],
  buffer: ['TextEncoder', 'TextDecoder'],
} as const;
for (const part of ['inspect', 'buffer'] as const) {
  for (const name of FROM_OTHER_PARTS[part])
    Object.defineProperty(members, name, {
      enumerable: true,
      get: () => Reflect.get(need(part), name) as unknown,
    });
}

export const util = builtIn('util', members);
