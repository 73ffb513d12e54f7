import type { Journal } from '../disk/journal.ts';
import { Fault } from '../sandbox/faults.ts';
import type { HostCalls } from '../sandbox/protocol.ts';
import type { Interruption } from './scenario.ts';

/** The part of a guest that this needs. An exported project has the same for its own process. */
interface Guest {
  schedule: { at(time: number, errand: () => void): unknown; soon(errand: () => void): unknown };
  signalStop(): boolean;
}

const killed = (): Fault => new Fault('killed', { message: 'The program was killed.' });

/** Stops or kills one start of a program, at the moment that the scenario names. */
export class Interrupter {
  /** It came to pass: the program had not ended by then. */
  hasStruck = false;
  #isDue = false;
  #guest: Guest | undefined;

  constructor(
    private readonly plan: Interruption,
    private readonly journal: Journal,
    private readonly onStrike: (wasTorn: boolean) => void,
  ) {}

  /** The disk's calls, each followed by a look at whether the moment has come. */
  watching<Calls extends HostCalls>(calls: Calls): Calls {
    const watched =
      (call: HostCalls[string]) =>
      (...args: never[]): unknown => {
        const { journal, plan } = this;
        const { afterEffect = Infinity, torn } = plan;
        const before = journal.effects.length;
        let wasTorn = false;
        journal.landing = (bytes) => {
          if (torn === undefined || journal.effects.length + 1 < afterEffect) return bytes;
          wasTorn ||= bytes.length > 0;
          return bytes.subarray(0, Math.floor(bytes.length * torn));
        };
        try {
          const value = call(...args);
          if (journal.effects.length > Math.max(before, afterEffect - 1)) this.#comeDue(wasTorn);
          return value;
        } finally {
          journal.landing = undefined;
        }
      };
    const each = Object.entries(calls).map(([name, call]) => [name, watched(call)]);
    return Object.fromEntries(each) as Calls;
  }

  attach(guest: Guest): void {
    this.#guest = guest;
    if (this.plan.atMs !== undefined) guest.schedule.at(this.plan.atMs, () => this.#comeDue(false));
  }

  #comeDue(wasTorn: boolean): void {
    if (this.#isDue) return;
    this.#isDue = true;
    const guest = this.#guest!;
    const strike = (): void => {
      this.hasStruck = true;
      this.onStrike(wasTorn);
      // As with Ctrl+C, a program that does not listen for Stop is ended by it.
      if (this.plan.kind === 'kill' || !guest.signalStop()) throw killed();
    };
    // A kill needs no one's leave. Stop is heard when the code next waits, as a signal is in Node.
    if (this.plan.kind === 'kill') strike();
    else guest.schedule.soon(strike);
  }
}
