import { Clock } from '../core/clock.ts';
import type { CodeError } from '../core/errors.ts';
import { ROOT } from '../disk/entries.ts';
import { LimitError } from '../disk/errors.ts';
import { HOMES, NODE_PLATFORMS, spellingOf, TEMPS, type Platform } from '../disk/platform.ts';
import { syntaxFault } from './compile/compile.ts';
import { cancelled, explain, Fault, OUT_OF_MEMORY, placeIn, TOO_DEEP } from './faults.ts';
import type { Command } from './guest/main.ts';
import type { Library } from './library/index.ts';
import type { Machine, Operator } from './machine.ts';
import { Meter } from './meter.ts';
import type { Program } from './program.ts';
import {
  RUN_IS_OVER,
  type EntryPoint,
  type HostCalls,
  type HostReply,
  type HostWaits,
  type ThrownValue,
} from './protocol.ts';
import { pureCalls } from './pure-calls.ts';
import { Schedule } from './schedule.ts';
import { asReply } from './waits.ts';

const TOO_LONG = 'The code did more than 5 s of work, the limit. Look for a loop that never ends.';
// Reading the time costs as much as a small call does.
const CALLS_PER_COUNT = 8;
// A loop of setImmediate that waits for the model must not keep the model from answering.
const TASKS_PER_WAIT = 1000;

export interface GuestSetup {
  program: Program;
  /** The exports of `./config.ts`. */
  config: object;
  platform?: Platform;
  /** The disk's, so that file times agree with `Date.now`. */
  clock?: Clock;
  calls?: HostCalls;
  /** Calls that the guest awaits. They are no work of the guest's. */
  waits?: HostWaits;
  /** It gets a machine in which no code has run, and in which none will. */
  isolated?: boolean;
  /** Whether waiting must take real time just now. */
  keepsRealTime?(): boolean;
}

export interface Supervision {
  signal: AbortSignal;
  /** Called often while guest code runs, so that a watchdog can tell busy from stuck. */
  onBeat(): void;
}

/** What is downloaded only for the programs that need it. */
export interface Supplies {
  zod(): string;
  library(): Library;
}

/** One program in one machine, with its limit on work and the host calls that it may make. */
export class Guest implements Operator {
  /** Set once the guest has been stopped by force; its machine must not be used again. */
  fatal: Fault | null = null;
  readonly schedule: Schedule;
  readonly #calls: HostCalls;
  #libraryCalls: HostCalls | undefined;
  #meter = new Meter();
  #callsMade = 0;
  /** How often the guest has said that it has tasks, less how often it has run out of them. */
  #tasks = 0;
  #result: HostReply | null = null;

  /** The machine forgets every loaded module, and starts afresh with this program. */
  constructor(
    readonly machine: Machine,
    readonly setup: GuestSetup,
    private readonly supervision: Supervision,
    private readonly supplies: Supplies,
  ) {
    const { program, config, platform = 'linux', clock = new Clock() } = setup;
    const ignore = (): void => {};
    this.schedule = new Schedule({
      clock,
      signal: supervision.signal,
      command: (name, argument) => this.#command(name, argument),
      stop: (fault, stack) => this.#stop(fault, stack),
      keepsRealTime: setup.keepsRealTime,
    });
    this.#calls = {
      ...pureCalls,
      ...{ decided: ignore, print: ignore, log: ignore, declared: ignore, tested: ignore },
      ...setup.calls,
      begin: (id: number, name: string, args: never[], stack: string) =>
        this.#begin(id, name, args, stack),
      abort: (id: number) => this.schedule.abort(id),
      ring: (alarm: number) => this.schedule.ring(alarm),
      nextDue: (due: number | null) => void (this.schedule.nextDue = due),
      queued: () => void this.#tasks++,
      imports: (file: string) => program.imports(file),
      resolve: (file: string, specifier: string) => program.resolve(file, specifier),
      fileNames: () => Object.keys(program.files).join(', '),
      now: (notBefore = 0) => (clock.advanceTo(notBefore), clock.read()),
      halt: (message: string, unavailable: boolean) => {
        throw new Fault('crashed', {
          message: String(message),
          ...(unavailable && { unavailable }),
        });
      },
    };
    const isSameProgram = (machine.operator as Guest | null)?.setup.program === program;
    machine.operator = this;
    const [cwd, home, temp] = [ROOT, HOMES[platform], TEMPS[platform]].map(
      spellingOf(platform).native,
    );
    const system = { platform: NODE_PLATFORMS[platform], cwd, home, temp };
    // The time is the seed, so a program that is started again draws other numbers.
    const seed = Math.round(clock.elapsed * 100) | 0;
    this.#command('reset', [config, clock.start, system, isSameProgram, seed]);
  }

  /** Starts the count of work again, with this limit. */
  allow(polls: number): void {
    this.#meter = new Meter(polls);
  }

  preloadZod(): void {
    this.#command('preloadZod');
  }

  /** Throws a Fault when a file is not valid code, whether or not anything imports it. */
  checkSyntax(file: string): void {
    const error = this.machine.syntaxErrorIn(file, this.setup.program.compiled(file));
    if (error) throw syntaxFault(error.message, file, placeIn(error.stack, [file]).line);
  }

  /** Aborts the code's `stopSignal()`. False when it has not asked for one. */
  signalStop(): boolean {
    return !!this.#command('signalStop');
  }

  explain(thrown: ThrownValue): CodeError {
    return explain(thrown, this.setup.program.own);
  }

  /** Runs guest code to its end. Throws a Fault when it throws, hangs or is stopped. */
  async enter<Result>(entry: EntryPoint): Promise<Result> {
    this.#result = null;
    this.machine.hasRunCode = true;
    this.#command('enter', entry);
    // File work that was begun and not awaited still happens, as it does before Node exits.
    for (let turn = 1; !this.#result || this.#tasks > 0; turn++) {
      if (!this.#result && this.schedule.runErrand()) continue;
      const isWaiting = !this.#result && this.schedule.hasWaits;
      if (this.#tasks > 0 && !(isWaiting && turn % TASKS_PER_WAIT === 0)) {
        if (!this.#command('runNextTask')) this.#tasks--;
      } else await this.schedule.pass();
    }
    this.schedule.sendLast();
    const result = this.#result as HostReply;
    if ('error' in result) throw this.#faultFor(result.error);
    return result.value as Result;
  }

  call(name: string, argsJson: string, bytes?: Uint8Array): string | Uint8Array {
    try {
      const args = JSON.parse(argsJson) as unknown[];
      const value = this.#dispatch(name, (bytes ? [bytes, ...args] : args) as never[]);
      return value instanceof Uint8Array ? value : JSON.stringify({ value });
    } catch (error) {
      if (error instanceof Fault) this.#stop(error, this.machine.stack());
      else if (error instanceof LimitError)
        this.#stop(new Fault('crashed', { message: error.message }), this.machine.stack());
      return this.fatal ? RUN_IS_OVER : JSON.stringify(asReply(error));
    }
  }

  script(file: string): string {
    if (file === 'zod') return this.supplies.zod();
    try {
      // A program's files have an extension, and the library's parts have none.
      return file.includes('.')
        ? this.setup.program.compiled(file).script
        : this.supplies.library().scripts[file]!;
    } catch (error) {
      // Otherwise the code could catch it, around an `import()`.
      throw error instanceof Fault ? this.#stop(error, this.machine.stack()) : error;
    }
  }

  didNotCompile(file: string, { message, stack }: ThrownValue): void {
    this.fatal ??= syntaxFault(message, file, placeIn(stack, [file]).line);
  }

  shouldInterrupt(polls = 1): boolean {
    this.#meter.countPolls(polls);
    return this.#mustStop();
  }

  #mustStop(): boolean {
    this.supervision.onBeat();
    if (this.#meter.isSpent) this.fatal ??= new Fault('timeout', { message: TOO_LONG });
    return this.fatal !== null;
  }

  #dispatch(name: string, args: never[]): unknown {
    if (name === 'done') return void (this.#result = args[0]!);
    if (++this.#callsMade % CALLS_PER_COUNT === 0) {
      this.#meter.countHostCalls(CALLS_PER_COUNT);
      this.#mustStop();
    }
    if (this.fatal) throw this.fatal;
    const calls = name.startsWith('library.')
      ? (this.#libraryCalls ??= this.supplies.library().calls())
      : this.#calls;
    if (Object.hasOwn(calls, name)) return calls[name]!(...args);
    throw new Error(`${name} is not available here: this code runs with no disk.`);
  }

  #begin(id: number, name: string, args: never[], stack: string): void {
    const { waits = {} } = this.setup;
    if (!Object.hasOwn(waits, name)) throw new Error(`${name} is not available here.`);
    this.schedule.add(id, String(stack), (wait) => waits[name]!(wait, ...args));
  }

  #command(name: Command, argument?: unknown): unknown {
    if (this.supervision.signal.aborted) this.fatal ??= cancelled();
    if (this.fatal) throw this.fatal;
    this.#meter.resume();
    let outcome: HostReply;
    try {
      outcome = this.machine.command(name, argument);
    } catch (error) {
      // A throw on the host's side leaves QuickJS in an unknown state.
      this.machine.isBroken = true;
      const overflow = /call stack|recursion/i.test(String(error));
      throw (this.fatal ??= new Fault('crashed', { message: overflow ? TOO_DEEP : OUT_OF_MEMORY }));
    }
    this.#meter.countHostCalls(1);
    if (!this.#result) this.#mustStop();
    if ('error' in outcome) throw this.#faultFor(outcome.error);
    if (this.fatal)
      throw this.#faultFor(
        this.#result && 'error' in this.#result ? this.#result.error : undefined,
      );
    return outcome.value;
  }

  /** The first fault stands. If it has no place yet, it gets the learner's deepest line in this stack. */
  #stop(fault: Fault, stack: string | undefined): Fault {
    const { reason, error, thrown } = this.fatal ?? fault;
    const place = placeIn(stack, this.setup.program.own);
    // QuickJS keeps no line for a bare loop, so it gives the last one before it that it knows.
    const isNear = error.message === TOO_LONG && place.line;
    const message = isNear ? `${TOO_LONG} It was stopped on or below this line.` : error.message;
    return (this.fatal = new Fault(reason, { ...place, ...error, message }, thrown));
  }

  #faultFor(thrown: ThrownValue | undefined): Fault {
    if (this.fatal) return this.#stop(this.fatal, thrown?.stack);
    const fault = new Fault('crashed', this.explain(thrown!), thrown);
    if (fault.message === OUT_OF_MEMORY) this.fatal = fault;
    return fault;
  }
}
