/** node:events, the web's events, and the timers that a signal can stop. */
import { builtIn, invalidArgument } from './core.ts';
import { EventEmitter, errorMonitor } from './emitter.ts';
import { EventTarget } from './event-target.ts';

export * from './event-target.ts';

interface Stoppable {
  signal?: AbortSignal;
  ref?: boolean;
}

export function abortError(signal: AbortSignal): Error {
  const error = new Error('The operation was aborted', { cause: signal.reason });
  return Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' });
}

/** A promise that a signal can reject. `start` gives the way to undo what it began. */
function stoppable<Value>(
  signal: AbortSignal | undefined,
  start: (resolve: (value: Value) => void, reject: (error: unknown) => void) => () => void,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (signal !== undefined && !('aborted' in Object(signal)))
      throw invalidArgument('options.signal', 'an instance of AbortSignal', signal);
    if (signal?.aborted) throw abortError(signal);
    const abort = (): void => (undo(), reject(abortError(signal!)));
    const forget = (): void => signal?.removeEventListener('abort', abort);
    const undo = start(
      (value) => (forget(), resolve(value)),
      (error) => (forget(), reject(error)),
    );
    signal?.addEventListener('abort', abort, { once: true });
  });
}

function sleep<Value>(
  delay?: number,
  value?: Value,
  { signal, ref = true }: Stoppable = {},
): Promise<Value | undefined> {
  return stoppable(signal, (resolve) => {
    const timer = setTimeout(resolve, delay, value);
    if (!ref) timer.unref();
    return () => clearTimeout(timer);
  });
}

function immediate<Value>(value?: Value, { signal }: Stoppable = {}): Promise<Value | undefined> {
  return stoppable(signal, (resolve) => {
    const task = setImmediate(resolve, value);
    return () => clearImmediate(task);
  });
}

export const timers = builtIn('timers/promises', {
  setTimeout: sleep,
  setImmediate: immediate,
  async *setInterval(delay?: number, value?: unknown, options?: Stoppable): AsyncGenerator {
    for (;;) yield await sleep(delay, value, options);
  },
  scheduler: {
    wait: (delay: number, options?: Stoppable): Promise<unknown> =>
      sleep(delay, undefined, options),
    yield: (): Promise<unknown> => immediate(),
  },
});

type Listener = (...args: unknown[]) => void;
type Source = NodeJS.EventEmitter | EventTarget;

/** Gives the way to stop listening. Only an emitter's `error` is a failure. */
function listen(source: Source, name: string, hear: Listener, fail: Listener): () => void {
  if (source instanceof EventTarget) {
    source.addEventListener(name, hear);
    return () => source.removeEventListener(name, hear);
  }
  source.on(name, hear);
  if (name !== 'error') source.on('error', fail);
  return () => void source.off(name, hear).off('error', fail);
}

function once(source: Source, name: string, { signal }: Stoppable = {}): Promise<unknown> {
  return stoppable(signal, (resolve, reject) => {
    const stop: () => void = listen(
      source,
      name,
      (...args) => (stop(), resolve(args)),
      (error) => (stop(), reject(error)),
    );
    return stop;
  });
}

/** It listens from the call on, not from the first `next`. */
function on(
  source: Source,
  name: string,
  { signal, close = [] }: Stoppable & { close?: string[] } = {},
): AsyncGenerator<unknown[]> {
  if (signal?.aborted) throw abortError(signal);
  const heard: unknown[][] = [];
  let ending: { error?: unknown } | undefined;
  let wake = (): void => {};
  const end = (how: object): void => {
    ending ??= how;
    for (const stop of stops) stop();
    wake();
  };
  const fail = (error: unknown): void => end({ error });
  const stops = [
    listen(source, name, (...args) => (heard.push(args), wake()), fail),
    ...close.map((last) => listen(source, last, () => end({}), fail)),
  ];
  signal?.addEventListener('abort', () => fail(abortError(signal)));
  return (async function* () {
    try {
      while (heard.length > 0 || !ending) {
        if (heard.length > 0) yield heard.shift()!;
        else await new Promise<void>((resolve) => (wake = resolve));
      }
      if ('error' in ending) throw ending.error;
    } finally {
      end({});
    }
  })();
}

export const events = builtIn(
  'events',
  Object.assign(EventEmitter, {
    ...{ once, on, errorMonitor },
    getEventListeners: (source: Source, name: string): unknown[] =>
      source instanceof EventTarget
        ? EventTarget.listenersOf(source, name)
        : source.listeners(name),
    addAbortListener(signal: AbortSignal, listener: () => void): Disposable {
      if (signal.aborted) queueMicrotask(listener);
      else signal.addEventListener('abort', listener, { once: true });
      return { [Symbol.dispose]: () => signal.removeEventListener('abort', listener) };
    },
    // There is no warning for many listeners to turn off.
    setMaxListeners(): void {},
  }),
);
