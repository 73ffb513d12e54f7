import type { Clock } from '../core/clock.ts';
import { LimitError } from '../disk/errors.ts';
import { cancelled, Fault } from './faults.ts';
import type { Command } from './guest/main.ts';
import type { Wait } from './protocol.ts';
import { HostWait } from './waits.ts';

const MAX_WAITS = 1000;
const TIME_IS_UP = Symbol('time is up');

const neverSettles = (): Fault =>
  new Fault('timeout', { message: 'The code is waiting for a promise that never settles.' });

interface Surroundings {
  clock: Clock;
  signal: AbortSignal;
  command(name: Command, argument?: unknown): unknown;
  /** Ends the guest with this fault, placed in this stack. */
  stop(fault: Fault, stack: string): Fault;
  /** Whether the clock must keep pace with a real one, because a real provider is listening. */
  keepsRealTime?(): boolean;
}

function within<Value>(
  work: Promise<Value> | undefined,
  ms: number,
  signal: AbortSignal,
): Promise<Value | typeof TIME_IS_UP> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let abort: () => void;
  return new Promise<Value | typeof TIME_IS_UP>((resolve, reject) => {
    abort = () => reject(cancelled());
    if (signal.aborted) return abort();
    signal.addEventListener('abort', abort);
    if (ms < Infinity) timer = setTimeout(resolve, ms, TIME_IS_UP);
    void work?.then(resolve);
  }).finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  });
}

/**
 * What happens next while a guest is idle. Its host calls are worked one at a time, so that a
 * transcript does not depend on the computer. One that pauses steps aside and takes its turn among
 * the guest's timers, which is how waits overlap on the virtual clock.
 */
export class Schedule {
  /** When the guest's next timer is due, as it last said. */
  nextDue: number | null = null;
  readonly #open = new Map<number, HostWait>();
  readonly #ready: HostWait[] = [];
  readonly #errands: (() => void)[] = [];
  readonly #alarms: (() => void)[] = [];
  readonly #alarmOf = new Map<HostWait, number>();

  constructor(private readonly around: Surroundings) {}

  get hasWaits(): boolean {
    return this.#ready.length > 0;
  }

  /** The work starts only once the guest has yielded. */
  add(id: number, stack: string, work: (wait: Wait) => unknown): void {
    if (this.#open.size >= MAX_WAITS)
      throw new LimitError('The code waits for more than 1,000 things at once.');
    const wait = new HostWait(id, stack, work);
    this.#open.set(id, wait);
    this.#ready.push(wait);
  }

  abort(id: number): void {
    const wait = this.#open.get(id);
    wait?.abort();
    const alarm = wait && this.#alarmOf.get(wait);
    if (alarm === undefined) return;
    this.ring(alarm);
    this.soon(() => this.around.command('clearAlarm', alarm));
  }

  /** The program is gone, and with it whatever it was waiting for. */
  abortAll(): void {
    for (const wait of this.#open.values()) wait.abort();
  }

  /** A request that was made and never awaited still goes out, as it does before Node exits. */
  sendLast(): void {
    void this.#ready[0]?.advance();
  }

  /** Does this before the guest next runs. */
  soon(errand: () => void): void {
    this.#errands.push(errand);
  }

  /** Does this when the run's clock reaches that time. */
  at(time: number, errand: () => void): number {
    const alarm = this.#alarms.push(errand) - 1;
    this.soon(() => this.around.command('setAlarm', [alarm, time]));
    return alarm;
  }

  ring(alarm: number): void {
    const errand = this.#alarms[alarm];
    delete this.#alarms[alarm];
    if (errand) this.soon(errand);
  }

  /** False when there was none. */
  runErrand(): boolean {
    const errand = this.#errands.shift();
    errand?.();
    return !!errand;
  }

  /** Takes the first host call a step on or, when there is none, fires the next timer. */
  async pass(): Promise<void> {
    const { clock, signal, command, keepsRealTime } = this.around;
    const wait = this.#ready[0];
    const work = wait?.advance();
    const isPaced = !!keepsRealTime?.();
    if (!wait && !isPaced) {
      if (command('fireNextTimer')) return;
      throw neverSettles();
    }
    if (isPaced) command('tellNextDue', !!wait);
    const due = isPaced ? this.nextDue : null;
    if (!wait && due === null) throw neverSettles();

    const [began, from] = [performance.now(), clock.elapsed];
    const patience = (due ?? Infinity) - from;
    const progress = await within(work, patience, signal).catch((fault: Fault) => {
      wait?.abort();
      throw fault;
    });
    if (progress === TIME_IS_UP) return void command('fireNextTimer', true);
    if (isPaced) clock.advanceTo(from + performance.now() - began);
    this.#ready.shift()!.acknowledge();
    if ('pauseMs' in progress) return this.#pause(wait!, progress.pauseMs);
    this.#open.delete(wait!.id);
    if (progress.reply instanceof Fault) throw this.around.stop(progress.reply, wait!.stack);
    command('settle', [wait!.id, progress.reply]);
  }

  #pause(wait: HostWait, ms: number): void {
    const resume = (): void => {
      this.#alarmOf.delete(wait);
      this.#ready.push(wait);
    };
    if (wait.isAborted) resume();
    else this.#alarmOf.set(wait, this.at(Math.floor(this.around.clock.elapsed) + ms, resume));
  }
}
