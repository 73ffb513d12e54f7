/** node:util, and the rarer methods of `console`. */
import { builtIn, invalidArgument, need } from './core.ts';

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
  // As when the output is no terminal.
  styleText: (_style: unknown, text: string): string => text,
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

const counts = new Map<string, number>();
const timers = new Map<string, number>();

function timeLog(label = 'default', ...rest: unknown[]): void {
  if (timers.has(label))
    console.log(`${label}: ${(performance.now() - timers.get(label)!).toFixed(3)}ms`, ...rest);
}

const heading = (...values: unknown[]): void => void (values.length > 0 && console.log(...values));

export const consoleExtras: Record<string, (...args: never[]) => void> = {
  assert(holds: unknown, message?: unknown, ...rest: unknown[]) {
    if (!holds)
      console.warn(
        `Assertion failed${message === undefined ? '' : `: ${String(message)}`}`,
        ...rest,
      );
  },
  count: (label = 'default') =>
    console.log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
  countReset: (label = 'default') => void counts.delete(label),
  dir: (value: unknown, options?: object) =>
    console.log('%s', need('inspect').inspect(value, options)),
  group: heading,
  groupCollapsed: heading,
  groupEnd() {},
  table: (rows: unknown) => console.log(rows),
  time: (label = 'default') => void timers.set(label, performance.now()),
  timeLog,
  timeEnd: (label = 'default') => (timeLog(label), void timers.delete(label)),
  trace: (...values: unknown[]) => console.error('Trace:', ...values),
};
