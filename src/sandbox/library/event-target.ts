/** The web's events, and AbortController, which is built on them. */
import { coded, invalidArgument, realTimers } from './core.ts';
import { asClasses, INSPECT, lacks, type Inspect } from './shapes.ts';

const LEGACY_CODES: Record<string, number> = {
  InvalidCharacterError: 5,
  TypeMismatchError: 17,
  AbortError: 20,
  QuotaExceededError: 22,
  TimeoutError: 23,
  DataCloneError: 25,
};

export class DOMException extends Error {
  constructor(message = '', name = 'Error') {
    super(message);
    Object.defineProperties(this, {
      name: { value: name },
      code: { value: LEGACY_CODES[name] ?? 0 },
    });
  }
}

export class Event {
  readonly cancelable: boolean;
  readonly bubbles: boolean;
  readonly timeStamp = performance.now();
  target: unknown = null;
  currentTarget: unknown = null;
  defaultPrevented = false;
  cancelBubble = false;

  constructor(
    readonly type: string,
    options?: EventInit,
  ) {
    this.bubbles = !!options?.bubbles;
    this.cancelable = !!options?.cancelable;
  }
  preventDefault(): void {
    this.defaultPrevented = this.cancelable;
  }
  stopPropagation(): void {}
  stopImmediatePropagation(): void {
    this.cancelBubble = true;
  }
}

export class CustomEvent extends Event {
  readonly detail: unknown;

  constructor(type: string, options?: CustomEventInit) {
    super(type, options);
    this.detail = options?.detail ?? null;
  }
}

type Listener = ((event: Event) => void) | { handleEvent(event: Event): void };

export class EventTarget {
  #listeners: { type: string; listener: Listener; once?: boolean }[] = [];

  static listenersOf(target: EventTarget, type: string): unknown[] {
    return target.#listeners.filter((each) => each.type === type).map(({ listener }) => listener);
  }

  addEventListener(
    type: string,
    listener: Listener,
    options?: { once?: boolean; signal?: AbortSignal },
  ): void {
    const isKnown = this.#listeners.some(
      (each) => each.type === type && each.listener === listener,
    );
    if (isKnown || options?.signal?.aborted) return;
    this.#listeners = [...this.#listeners, { type, listener, once: options?.once }];
    options?.signal?.addEventListener('abort', () => this.removeEventListener(type, listener));
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#listeners = this.#listeners.filter(
      (each) => each.type !== type || each.listener !== listener,
    );
  }

  dispatchEvent(event: Event): boolean {
    event.target = event.currentTarget = this;
    for (const entry of this.#listeners) {
      const { type, listener, once } = entry;
      if (type !== event.type || event.cancelBubble || !this.#listeners.includes(entry)) continue;
      if (once) this.removeEventListener(type, listener);
      try {
        if (typeof listener === 'function') listener.call(this, event);
        else listener.handleEvent(event);
      } catch (error) {
        // It is no fault of whoever sent the event, and ends the program.
        process.nextTick(() => {
          throw error;
        });
      }
    }
    return !event.defaultPrevented;
  }
}

/** In Node these are getters, which JSON and spreading leave out. */
function hide(owner: object, ...names: string[]): void {
  for (const name of names) Object.defineProperty(owner, name, { enumerable: false });
}

/** The signals that `any` made from each. As listeners, a long run's thousands would slow every other. */
const followers = new WeakMap<AbortSignal, AbortSignal[]>();

export class AbortSignal extends EventTarget {
  aborted = false;
  reason: unknown;
  #onabort: ((event: Event) => void) | null = null;
  readonly #callOnabort = (event: Event): void => this.#onabort?.(event);

  static abort(reason?: unknown): AbortSignal {
    return abort(new AbortSignal(), reason);
  }

  static timeout(delay: number): AbortSignal {
    if (typeof delay !== 'number') throw invalidArgument('delay', 'of type number', delay);
    if (delay >>> 0 !== delay)
      throw coded('ERR_OUT_OF_RANGE', 'The value of "delay" is out of range.', RangeError);
    const signal = new AbortSignal();
    const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
    realTimers.setTimeout(() => abort(signal, reason), delay).unref();
    return signal;
  }

  static any(sources: AbortSignal[]): AbortSignal {
    const signal = new AbortSignal();
    for (const source of sources) {
      if (source.aborted) abort(signal, source.reason);
      if (!followers.get(source)?.push(signal)) followers.set(source, [signal]);
    }
    return signal;
  }

  constructor() {
    super();
    hide(this, 'aborted', 'reason');
  }

  get onabort(): ((event: Event) => void) | null {
    return this.#onabort;
  }
  /** It takes its turn among the listeners from when it is first set. */
  set onabort(listener: ((event: Event) => void) | null) {
    this.#onabort = listener;
    this.addEventListener('abort', this.#callOnabort);
  }

  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `AbortSignal ${inspect({ aborted: this.aborted }, options)}`;
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }
}

function abort(
  signal: AbortSignal,
  reason: unknown = new DOMException('This operation was aborted', 'AbortError'),
): AbortSignal {
  if (signal.aborted) return signal;
  Object.assign(signal, { aborted: true, reason }).dispatchEvent(new Event('abort'));
  for (const follower of followers.get(signal) ?? []) abort(follower, reason);
  return signal;
}

export class AbortController {
  readonly signal = new AbortSignal();

  constructor() {
    hide(this, 'signal');
  }

  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `AbortController ${inspect({ signal: this.signal }, options)}`;
  }

  abort(reason?: unknown): void {
    abort(this.signal, reason);
  }
}

asClasses({ DOMException, Event, CustomEvent, EventTarget, AbortSignal, AbortController });
lacks('event', Event.prototype, 'composedPath initEvent');
Object.assign(DOMException, {
  INVALID_CHARACTER_ERR: 5,
  ABORT_ERR: 20,
  TIMEOUT_ERR: 23,
  DATA_CLONE_ERR: 25,
});
