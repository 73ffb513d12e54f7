/** node:events, the web's events, and the timers that a signal can stop. */
import EventEmitter from 'events/events.js';
import { builtIn } from './core.ts';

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
    if (signal?.aborted) throw abortError(signal);
    const undo = start(resolve, reject);
    signal?.addEventListener('abort', () => (undo(), reject(abortError(signal))));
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

const { once } = EventEmitter;

export const events = builtIn(
  'events',
  Object.assign(EventEmitter, {
    once: (emitter: never, name: string, { signal }: Stoppable = {}): Promise<unknown> =>
      stoppable(
        signal,
        (resolve, reject) => (void once(emitter, name).then(resolve, reject), () => {}),
      ),
    // There is no warning for many listeners to turn off.
    setMaxListeners(): void {},
  }),
);
