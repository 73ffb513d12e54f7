/** The `events` package, with what Node has gained since it was written. */
import Packaged from 'events/events.js';
import { coded, invalidArgument, need } from './core.ts';
import { asClasses } from './shapes.ts';

type Emitter = NodeJS.EventEmitter;
type Listener = (...args: unknown[]) => unknown;

export const errorMonitor = Symbol('events.errorMonitor');
const capturing = new WeakSet<object>();
const prototype = Packaged.prototype as Emitter;

// A function, since older code calls it on its own `this`.
function Made(this: Emitter, options?: { captureRejections?: boolean }): void {
  Reflect.apply(Packaged, this, []);
  if (options?.captureRejections) capturing.add(this);
}

export const EventEmitter = Object.assign(Made, {
  prototype,
  EventEmitter: Made,
  defaultMaxListeners: 10,
  listenerCount: (emitter: Emitter, name: string): number => emitter.listenerCount(name),
}) as unknown as new () => Emitter;

asClasses({ EventEmitter }, false);

Object.assign(prototype, {
  constructor: EventEmitter,
  emit(this: Emitter, name: string | symbol, ...args: unknown[]): boolean {
    if (name === 'error' && this.listenerCount(errorMonitor) > 0) this.emit(errorMonitor, ...args);
    const listeners = this.rawListeners(name) as Listener[];
    if (name === 'error' && listeners.length === 0) {
      if (args[0] instanceof Error) throw args[0];
      const message = `Unhandled error. (${need('inspect').inspect(args[0])})`;
      throw Object.assign(coded('ERR_UNHANDLED_ERROR', message, Error), { context: args[0] });
    }
    for (const listener of listeners) {
      const result = listener.apply(this, args);
      if (capturing.has(this) && name !== 'error' && result instanceof Promise)
        result.catch((error) => process.nextTick(() => this.emit('error', error)));
    }
    return listeners.length > 0;
  },
  listenerCount(this: Emitter, name: string, only?: Listener): number {
    return this.listeners(name).filter((each) => !only || each === only).length;
  },
});

for (const method of 'on addListener once prependListener off removeListener'.split(' ')) {
  const original = Reflect.get(prototype, method) as Listener;
  Reflect.set(prototype, method, function (this: Emitter, name: string, listener: unknown) {
    if (typeof listener !== 'function')
      throw invalidArgument('listener', 'of type function', listener);
    return original.call(this, name, listener);
  });
}
