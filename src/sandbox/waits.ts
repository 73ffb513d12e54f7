import { LimitError } from '../disk/errors.ts';
import { Fault } from './faults.ts';
import type { HostReply } from './protocol.ts';

export interface Settled {
  id: number;
  reply: HostReply | Fault;
  /** Where the guest was when it began to wait. */
  stack: string;
}

export const cancelled = (): Fault => new Fault('cancelled', { message: 'Stopped.' });

export function asReply(error: unknown): HostReply {
  const { name, message, ...fields } = error as Error;
  const { code } = error as { code?: unknown };
  return { error: { name, message, fields: { ...fields, code } } };
}

function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(cancelled());
    if (signal.aborted) return abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** The host calls that a guest is awaiting. They run one at a time, so that transcripts do not depend on timing. */
export class Waits {
  readonly #pending: Promise<Settled>[] = [];

  get size(): number {
    return this.#pending.length;
  }

  /** The work starts only once the guest has yielded. */
  add(id: number, stack: string, work: () => unknown): void {
    if (this.size >= 1000)
      throw new LimitError('The code waits for more than 1,000 things at once.');
    const reply = (this.#pending.at(-1) ?? Promise.resolve()).then(work).then(
      (value): HostReply => ({ value }),
      (error: unknown) => {
        if (error instanceof LimitError) return new Fault('crashed', { message: error.message });
        return error instanceof Fault ? error : asReply(error);
      },
    );
    this.#pending.push(reply.then((settled) => ({ id, stack, reply: settled })));
  }

  next(signal: AbortSignal): Promise<Settled> {
    return untilAborted(this.#pending.shift()!, signal);
  }
}
