import { LimitError } from '../disk/errors.ts';
import { pureCalls, type HostCalls } from './disk-calls.ts';
import { explain, Fault, OUT_OF_MEMORY, placeIn, TOO_DEEP } from './faults.ts';
import type { Command } from './guest/main.ts';
import type { Machine, Operator } from './machine.ts';
import type { Program } from './program.ts';
import type { EntryPoint, HostReply, ThrownValue } from './protocol.ts';

const GUEST_TIME_MS = 5000;
// A shorter limit counts only once the guest has done real work, so a busy computer is no hang.
const POLLS_OF_REAL_WORK = 1000;

export interface GuestSetup {
  program: Program;
  /** The exports of `./config.ts`. */
  config: object;
  calls?: HostCalls;
  /** Calls that the guest awaits. Time spent in them is not guest time. */
  waits?: HostCalls;
}

export interface Supervision {
  signal: AbortSignal;
  /** Called often while guest code runs, so that a watchdog can tell busy from stuck. */
  onBeat(): void;
}

function asReply(error: unknown): HostReply {
  const { name, message, ...fields } = error as Error;
  return { error: { name, message, fields } };
}

/** One program in one machine, with its time limit and the host calls that it may make. */
export class Guest implements Operator {
  /** Set once the guest has been stopped by force; its machine must not be used again. */
  fatal: Fault | null = null;
  #setup!: GuestSetup;
  #limitMs = GUEST_TIME_MS;
  #msLeft = 0;
  #polls = 0;
  #hostCalls = 0;
  #deadline = Infinity;
  #result: HostReply | null = null;
  #waits = new Map<number, Promise<[number, HostReply | Fault]>>();

  constructor(
    readonly machine: Machine,
    private readonly supervision: Supervision,
    private readonly zodScript: () => string,
  ) {
    machine.operator = this;
  }

  /** Forgets every loaded module, and starts afresh with this program. */
  load(setup: GuestSetup): void {
    this.#setup = setup;
    this.#waits = new Map();
    this.resetClock();
    this.#command('reset', setup.config);
  }

  resetClock(limitMs = GUEST_TIME_MS): void {
    this.#msLeft = this.#limitMs = limitMs;
    this.#polls = 0;
  }

  preloadZod(): void {
    this.#command('preloadZod');
  }

  /** Runs guest code to its end. Throws a Fault when it throws, hangs or is stopped. */
  async enter<Result>(entry: EntryPoint): Promise<Result> {
    this.#result = null;
    this.#command('enter', entry);
    while (!this.#result) {
      if (this.#waits.size > 0) await this.#settleNextWait();
      else if (!this.#command('fireNextTimer')) {
        throw new Fault('timeout', {
          message: 'The code is waiting for a promise that never settles.',
        });
      }
    }
    const result = this.#result as HostReply;
    if ('error' in result) throw this.#faultFor(result.error);
    return result.value as Result;
  }

  call(name: string, argsJson: string): string {
    try {
      const value = this.#dispatch(name, JSON.parse(argsJson) as never[]);
      return JSON.stringify({ value });
    } catch (error) {
      this.#noteIfFatal(error);
      return JSON.stringify(asReply(error));
    }
  }

  script(file: string): string {
    return file === 'zod' ? this.zodScript() : this.#setup.program.script(file);
  }

  shouldInterrupt(): boolean {
    this.supervision.onBeat();
    const grace = ++this.#polls < POLLS_OF_REAL_WORK ? GUEST_TIME_MS - this.#limitMs : 0;
    if (!this.fatal && performance.now() > this.#deadline + grace) {
      const seconds = this.#limitMs / 1000;
      const message = `The code ran for more than ${seconds} s, the limit. Look for a loop that never ends.`;
      this.fatal = new Fault('timeout', { message });
    }
    return this.fatal !== null;
  }

  #dispatch(name: string, args: never[]): unknown {
    if (name === 'done') return void (this.#result = args[0]!);
    // Reading the clock costs as much as a small call does.
    if (this.fatal || (++this.#hostCalls % 8 === 0 && this.shouldInterrupt())) throw this.fatal;
    const { program, calls = {} } = this.#setup;
    if (name === 'begin') return this.#begin(args[0]!, args[1]!, args[2]!);
    if (name === 'imports') return program.imports(args[0]!);
    if (name === 'fileNames') return Object.keys(program.files).join(', ');
    const call = pureCalls[name] ?? calls[name];
    if (call) return call(...args);
    if (name === 'decided' || name === 'print' || name === 'log') return undefined;
    throw new Error(`${name} is not available here: this code runs with no disk.`);
  }

  #begin(id: number, name: string, args: never[]): void {
    const wait = this.#setup.waits?.[name];
    if (!wait) throw new Error(`${name} is not available here.`);
    if (this.#waits.size >= 1000)
      throw new LimitError('The code waits for more than 1,000 things at once.');
    // One at a time and after the guest yields, so that transcripts do not depend on timing.
    const turn = [...this.#waits.values()].at(-1) ?? Promise.resolve();
    const reply = turn
      .then(() => wait(...args))
      .then(
        (value): HostReply => ({ value }),
        (error: unknown) => {
          if (error instanceof LimitError) return new Fault('crashed', { message: error.message });
          return error instanceof Fault ? error : asReply(error);
        },
      );
    this.#waits.set(
      id,
      reply.then((settled) => [id, settled]),
    );
  }

  async #settleNextWait(): Promise<void> {
    const [id, reply] = await untilAborted(
      this.#waits.values().next().value!,
      this.supervision.signal,
    );
    this.#waits.delete(id);
    if (reply instanceof Fault) throw (this.fatal = reply);
    this.#command('settle', [id, reply]);
  }

  #command(name: Command, argument?: unknown): unknown {
    if (this.supervision.signal.aborted) this.fatal ??= cancelled();
    if (this.fatal) throw this.fatal;
    this.#deadline = performance.now() + this.#msLeft;
    let outcome: HostReply;
    try {
      outcome = this.machine.command(name, argument);
    } catch (error) {
      // A throw on the host's side leaves QuickJS in an unknown state.
      const overflow = /call stack|recursion/i.test(String(error));
      throw (this.fatal ??= new Fault('crashed', { message: overflow ? TOO_DEEP : OUT_OF_MEMORY }));
    }
    this.#msLeft = this.#deadline - performance.now();
    this.#deadline = Infinity;
    if ('error' in outcome) throw this.#faultFor(outcome.error);
    if (this.fatal)
      throw this.#faultFor(
        this.#result && 'error' in this.#result ? this.#result.error : undefined,
      );
    return outcome.value;
  }

  #noteIfFatal(error: unknown): void {
    if (error instanceof Fault) this.fatal ??= error;
    else if (error instanceof LimitError) {
      this.fatal ??= new Fault('crashed', {
        message: error.message,
        ...placeIn(this.machine.stack()),
      });
    }
  }

  #faultFor(thrown: ThrownValue | undefined): Fault {
    if (this.fatal) {
      const { reason, error } = this.fatal;
      return (this.fatal = new Fault(reason, { ...placeIn(thrown?.stack), ...error }));
    }
    const fault = new Fault('crashed', explain(thrown!), thrown);
    if (fault.message === OUT_OF_MEMORY) this.fatal = fault;
    return fault;
  }
}

function cancelled(): Fault {
  return new Fault('cancelled', { message: 'Stopped.' });
}

function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(cancelled());
    if (signal.aborted) return abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
