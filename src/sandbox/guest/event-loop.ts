/** Timers and finished file work. The host runs one at a time, on a clock that takes no real time. */
import { callHost } from './bridge.ts';
import { framesHere, invalidArgument, thrownFrom } from './errors.ts';

type Work = (...args: never[]) => unknown;

// QuickJS has neither.
for (const name of ['dispose', 'asyncDispose']) Reflect.set(Symbol, name, Symbol(`Symbol.${name}`));

const LONGEST_DELAY = 2 ** 31 - 1;

let timers = new Map<number, Timeout>();
const alarms = new Map<number, Timeout>();
let tasks: (() => void)[] = [];
let ticks: (() => void)[] = [];
let lastId = 0;
/** Once it knows of a task, the host asks for more until there is none. */
let isHostTold = false;

/** Milliseconds since the run began. */
export const elapsed = (notBefore?: number): number => callHost<number>('now', notBefore ?? 0);

export function bound(work: unknown, args: unknown[]): () => void {
  if (typeof work !== 'function') throw invalidArgument('callback', 'of type function', work);
  return function (this: unknown) {
    try {
      work.apply(this, args);
    } catch (error) {
      uncaught(error, 'uncaughtException');
    }
  };
}

/** The library sets `hear` once a program listens to `process`. It says whether anyone took the error. */
export const listening: { hear?(error: unknown, event: string): boolean } = {};

function uncaught(error: unknown, event: string): void {
  if (!listening.hear?.(error, event)) throw error;
}

/**
 * Ends the run if this promise rejects and nothing has asked for its outcome. QuickJS tells of no such
 * thing, but `await`, `then` and `Promise.all` all read `constructor`. An async function's own promise
 * cannot be reached to be watched.
 */
export function heeded<Value>(promise: Promise<Value>): Promise<Value> {
  let isHandled = false;
  promise.catch((error) => {
    if (!isHandled) addTask(tasks, () => isHandled || uncaught(error, 'unhandledRejection'));
  });
  return Object.defineProperty(promise, 'constructor', {
    get: () => ((isHandled = true), Promise),
  });
}

class Timeout {
  readonly id = ++lastId;
  due = 0;
  #keepsAlive = true;

  constructor(
    readonly work: () => void,
    readonly delay: number,
    readonly repeats = false,
  ) {}

  refresh(): this {
    this.due = Math.floor(elapsed()) + this.delay;
    timers.delete(this.id);
    timers.set(this.id, this);
    return this;
  }
  ref(): this {
    return ((this.#keepsAlive = true), this);
  }
  unref(): this {
    return ((this.#keepsAlive = false), this);
  }
  hasRef(): boolean {
    return this.#keepsAlive;
  }
  close(): this {
    return (timers.delete(this.id), this);
  }
  [Symbol.dispose](): void {
    this.close();
  }
  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

function schedule(repeats: boolean): (work: Work, delay?: number, ...args: unknown[]) => Timeout {
  return (work, delay, ...args) => {
    const wait = Number(delay) >= 1 && Number(delay) <= LONGEST_DELAY ? Math.trunc(delay!) : 1;
    return new Timeout(bound(work, args), wait, repeats).refresh();
  };
}

function addTask(queue: (() => void)[], task: () => void): void {
  queue.push(task);
  if (!isHostTold) callHost('queued');
  isHostTold = true;
}

const cancel = (timer: unknown): void => void timers.delete(Number(timer));

export const timerFunctions = {
  setTimeout: schedule(false),
  setInterval: schedule(true),
  clearTimeout: cancel,
  clearInterval: cancel,
  setImmediate(work: Work, ...args: unknown[]): Timeout {
    const immediate = new Timeout(bound(work, args), Infinity);
    immediate.due = Infinity;
    timers.set(immediate.id, immediate);
    addTask(tasks, () => timers.delete(immediate.id) && immediate.work());
    return immediate;
  },
  clearImmediate: cancel,
};

export function nextTick(work: Work, ...args: unknown[]): void {
  addTask(ticks, bound(work, args));
}

/** Does file work once the code has yielded, as Node does, so that a missing `await` shows. */
export function later<Result>(work: () => Result): Promise<Result> {
  const frames = framesHere();
  return heeded(
    new Promise((resolve, reject) =>
      addTask(tasks, () => {
        try {
          resolve(work());
        } catch (error) {
          reject(thrownFrom(frames, error));
        }
      }),
    ),
  );
}

function runTicks(): void {
  while (ticks.length > 0) ticks.shift()!();
}

function earliest(): Timeout | undefined {
  let first: Timeout | undefined;
  for (const timer of timers.values()) if (timer.due < (first?.due ?? Infinity)) first = timer;
  return first;
}

function fire(timer: Timeout): void {
  elapsed(timer.due);
  if (timer.repeats) timer.refresh();
  else timer.close();
  timer.work();
  runTicks();
}

/** False when there was none. */
export function runNextTask(): boolean {
  if (ticks.length > 0) return (runTicks(), true);
  if (tasks.length === 0) return (isHostTold = false);
  const timer = timers.size > 0 && earliest();
  if (timer && timer.due <= elapsed()) return (fire(timer), true);
  tasks.shift()!();
  runTicks();
  return true;
}

/** There is none when nothing would keep Node running: no timer, and no wait for the host. */
function nextTimer(isWaiting = false): Timeout | undefined {
  return isWaiting || [...timers.values()].some((each) => each.hasRef()) ? earliest() : undefined;
}

export const tellNextDue = (isWaiting: boolean): void =>
  callHost('nextDue', nextTimer(isWaiting)?.due ?? null);

/** False when there was none. */
export function fireNextTimer(isWaiting?: boolean): boolean {
  const timer = nextTimer(isWaiting);
  if (timer) fire(timer);
  return !!timer;
}

/** A timer of the host's, which takes its turn among the code's own. */
export function setAlarm([alarm, due]: [number, number]): void {
  const timer = new Timeout(() => callHost('ring', alarm), 0);
  timer.due = due;
  timers.set(timer.id, timer);
  alarms.set(alarm, timer);
}

export const clearAlarm = (alarm: number): void => void alarms.get(alarm)?.close();

export function resetEventLoop(): void {
  [timers, tasks, ticks, isHostTold] = [new Map(), [], [], false];
  alarms.clear();
}
