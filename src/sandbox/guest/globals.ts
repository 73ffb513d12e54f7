import type { Parts } from '../library/parts.ts';
import { callHost } from './bridge.ts';
import './engine-mends.ts';
import { bound, heeded, timerFunctions } from './event-loop.ts';
import { need } from './library.ts';
import { builtIn, missing } from './missing.ts';
import { process } from './process.ts';
import './time.ts';

const IN_LIBRARY: Partial<Record<keyof Parts, string>> = {
  buffer: 'Buffer atob btoa TextEncoder TextDecoder',
  url: 'URL URLSearchParams',
  events: 'AbortController AbortSignal Event CustomEvent EventTarget DOMException',
  values: 'structuredClone',
  crypto: 'crypto',
  intl: 'Intl',
};
const LACKING =
  'Atomics fetch Request Response Headers FormData Blob File ReadableStream WritableStream TransformStream TextDecoderStream TextEncoderStream MessageChannel BroadcastChannel CompressionStream DecompressionStream PerformanceObserver DisposableStack AsyncDisposableStack URLPattern';

/** Set by `console.group`. */
export const group = { indent: '' };

function print(level: string): (...values: unknown[]) => void {
  return (...values) => {
    const isPlain = values.every((value) => typeof value === 'string' && !value.includes('%'));
    const text = isPlain ? values.join(' ') : need('inspect').format(...values);
    callHost('print', level, group.indent ? text.replace(/^/gm, group.indent) : text);
  };
}

const [log, warn, error] = ['log', 'warn', 'error'].map(print);

export const console = builtIn('console', { log, info: log, debug: log, warn, error });

function defineGlobal(name: string, value: unknown): unknown {
  // Beside a teacher's tests the globals are fixed, and this does nothing.
  Reflect.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  return value;
}

for (const [part, names] of Object.entries(IN_LIBRARY)) {
  for (const name of names.split(' ')) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => defineGlobal(name, Reflect.get(need(part as keyof Parts), name)),
      set: (value) => defineGlobal(name, value),
    });
  }
}
for (const name of LACKING.split(' ')) defineGlobal(name, missing(name));

Object.assign(globalThis, timerFunctions, {
  global: globalThis,
  process,
  console,
  queueMicrotask: (work: unknown): void => void heeded(Promise.resolve().then(bound(work, []))),
});

const { reject } = Promise;
Promise.reject = function (this: unknown, reason) {
  const promise = reject.call(this, reason) as Promise<never>;
  return this === Promise ? heeded(promise) : promise;
};

Object.defineProperty(Array, 'fromAsync', {
  value: (...args: [never]) => need('rare').fromAsync(...args),
});
for (const digit of '123456789&') Reflect.set(RegExp, `$${digit}`, missing(`RegExp.$${digit}`));

// QuickJS has no Intl, and would ignore locales and options without a word.
String.prototype.localeCompare = function (other: string, locale?: unknown, options?: object) {
  return callHost<number>('collate', String(this), String(other), locale, options);
};

const LOCALIZED = [
  [Number, 'toLocaleString'],
  [BigInt, 'toLocaleString'],
  [Date, 'toLocaleString toLocaleDateString toLocaleTimeString'],
  [String, 'toLocaleLowerCase toLocaleUpperCase'],
] as const;
for (const [{ prototype }, names] of LOCALIZED) {
  for (const name of names.split(' ')) {
    function value(this: unknown, ...args: unknown[]): string {
      return need('intl').localized(this, name, args);
    }
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}
