import { LimitError } from '../disk/errors.ts';
import { Fault } from './faults.ts';
import type { HostReply, Wait } from './protocol.ts';

export function asReply(error: unknown): HostReply {
  const { name, message, ...fields } = error as Error;
  const { code } = error as { code?: unknown };
  return { error: { name, message, fields: { ...fields, code } } };
}

function asOutcome(error: unknown): HostReply | Fault {
  if (error instanceof LimitError) return new Fault('crashed', { message: error.message });
  return error instanceof Fault ? error : asReply(error);
}

/** How far a host call got: to its reply, or to a pause on the run's clock. */
export type Progress = { reply: HostReply | Fault } | { pauseMs: number };

/** One host call that a guest is awaiting. */
export class HostWait {
  readonly #aborter = new AbortController();
  #progress: Promise<Progress> | undefined;
  #report: (progress: Progress) => void = () => {};
  #goOn: () => void;

  constructor(
    readonly id: number,
    /** Where the guest was when it began to wait. */
    readonly stack: string,
    work: (wait: Wait) => unknown,
  ) {
    const pause = (pauseMs: number): Promise<void> =>
      new Promise((resume) => {
        this.#goOn = resume;
        this.#report({ pauseMs });
      });
    const whole = async (): Promise<HostReply> => ({
      value: await work({ signal: this.#aborter.signal, pause }),
    });
    this.#goOn = () =>
      void whole()
        .catch(asOutcome)
        .then((reply) => this.#report({ reply }));
  }

  get isAborted(): boolean {
    return this.#aborter.signal.aborted;
  }

  abort(): void {
    this.#aborter.abort();
  }

  /** Starts the work, or takes it on from its pause. Asked again meanwhile, it gives the same promise. */
  advance(): Promise<Progress> {
    return (this.#progress ??= new Promise<Progress>((resolve) => {
      this.#report = resolve;
      this.#goOn();
    }));
  }

  /** The last progress has been dealt with. */
  acknowledge(): void {
    this.#progress = undefined;
  }
}
