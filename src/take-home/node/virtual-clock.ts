/** A test's clock. As in the page, it jumps to the next timer when there is nothing else to do. */
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import promised from 'node:timers/promises';
import { promisify } from 'node:util';

const real = { ...timers };
const LONGEST_DELAY = 2 ** 31 - 1;
const SHORTEST_REAL_WAIT_MS = 1000;

type Work = (...args: unknown[]) => void;

const pending = new Map<number, Timer>();
let [now, lastId] = [0, 0];
let realWait: NodeJS.Timeout | undefined;

export const elapsed = (): number => now;

class Timer {
  readonly id = ++lastId;
  due = 0;
  #keepsAlive = true;

  constructor(
    readonly work: () => void,
    readonly delay: number,
    readonly repeats = false,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.due = now + this.delay;
    pending.delete(this.id);
    pending.set(this.id, this);
    waitForReal();
    return this;
  }
  close = (): this => (pending.delete(this.id), waitForReal(), this);
  ref = (): this => ((this.#keepsAlive = true), this);
  unref = (): this => ((this.#keepsAlive = false), this);
  hasRef = (): boolean => this.#keepsAlive;
  [Symbol.toPrimitive] = (): number => this.id;
}

const earliest = (): Timer | undefined => [...pending.values()].sort((a, b) => a.due - b.due)[0];

function fireNext(): void {
  const timer = earliest()!;
  now = timer.due;
  if (timer.repeats) timer.refresh();
  else timer.close();
  timer.work();
}

/** A process that has a child or a socket open is never idle, so then its timers take real time. */
function waitForReal(): void {
  real.clearTimeout(realWait);
  const next = earliest();
  if (next)
    realWait = real.setTimeout(fireNext, Math.max(SHORTEST_REAL_WAIT_MS, next.due - now)).unref();
}

export const alarmAt = (time: number, work: () => void): Timer =>
  new Timer(work, Math.max(0, time - now));

const schedule =
  (repeats: boolean) =>
  (work: Work, delay = 1, ...args: unknown[]): Timer => {
    const wait = delay >= 1 && delay <= LONGEST_DELAY ? Math.trunc(delay) : 1;
    return new Timer(() => work(...args), wait, repeats);
  };
const [setTimeout, setInterval] = [schedule(false), schedule(true)];

function cancel(timer?: NodeJS.Timeout): void {
  if (!pending.get(Number(timer))?.close()) real.clearTimeout(timer);
}

function sleep(
  delay?: number,
  value?: unknown,
  options: { signal?: AbortSignal; ref?: boolean } = {},
): Promise<unknown> {
  const { signal, ref } = options;
  return new Promise((resolve) => {
    // Node's own function makes the error, once the signal has aborted.
    const abort = (): void => (timer.close(), resolve(promised.setImmediate(value, { signal })));
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve(value);
    }, delay);
    if (ref === false) timer.unref();
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort, { once: true });
  });
}

function timeoutSignal(delay: number): AbortSignal {
  const controller = new AbortController();
  const late = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
  setTimeout(() => controller.abort(late), delay).unref();
  return controller.signal;
}

/** These go on with real time too, or a loop that watches them would never end. */
function moveDatesOn(): void {
  const [dateNow, performanceNow] = [Date.now, performance.now.bind(performance)];
  Date.now = () => dateNow() + now;
  performance.now = () => performanceNow() + now;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, args, target) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [Date.now()], target),
  });
}

export function useVirtualClock(from: number): void {
  now = from;
  const virtual = { setTimeout, setInterval, clearTimeout: cancel, clearInterval: cancel };
  for (const owner of [globalThis, timers]) Object.assign(owner, virtual);
  Object.assign(setTimeout, { [promisify.custom]: sleep });
  Object.assign(promised, { setTimeout: sleep });
  AbortSignal.timeout = timeoutSignal;
  syncBuiltinESMExports();
  moveDatesOn();
  process.on('beforeExit', () => {
    if ([...pending.values()].some((timer) => timer.hasRef())) real.setImmediate(fireNext);
  });
}
