import { Fault } from './faults.ts';
import { Guest, type GuestSetup, type Supervision, type Supplies } from './guest.ts';
import type { Library } from './library/index.ts';
import { Machine } from './machine.ts';
import { Program } from './program.ts';

const unsupervised = (): Supervision => ({ signal: new AbortController().signal, onBeat() {} });

let zodScript: string | undefined;
let library: Library | undefined;

async function fetchZod(): Promise<void> {
  zodScript ??= (await import('./library/zod.ts?bundle')).default;
}

export async function fetchLibrary(): Promise<void> {
  library ??= (await import('./library/index.ts')).library;
}

/**
 * Lends out machines for one job: a run, a check or a comparison. They are reused within the
 * job, which saves loading zod for each run, and never between jobs.
 */
export class Sandbox {
  readonly #idle: Machine[] = [];
  /** The last machine that was discarded. */
  #spent: Machine | undefined;
  supervision: Supervision = unsupervised();
  usedZod = false;
  #withoutLibrary: { wasMissed: boolean } | null = null;

  readonly #supplies: Supplies = {
    zod: () => zodScript!,
    library: () => {
      if (library) return library;
      this.#withoutLibrary!.wasMissed = true;
      throw new Fault('crashed', { message: 'The library is not here yet.', unavailable: true });
    },
  };

  constructor(private readonly wasm: WebAssembly.Module) {}

  /**
   * Spares the download of the library, which most checks never use. A guest cannot wait for it in
   * mid-call, so if one does, the work is done again. It must be work that nobody sees or pays for.
   */
  async fetchingLibraryOnUse<Result>(work: () => Promise<Result>): Promise<Result> {
    const attempt = (this.#withoutLibrary = { wasMissed: false });
    try {
      const result = await work();
      if (!attempt.wasMissed) return result;
    } catch (error) {
      if (!attempt.wasMissed) throw error;
    } finally {
      this.#withoutLibrary = null;
    }
    return work();
  }

  async use<Result>(setup: GuestSetup, work: (guest: Guest) => Result): Promise<Awaited<Result>> {
    const guest = await this.open(setup);
    try {
      return await work(guest);
    } finally {
      this.close(guest);
    }
  }

  async open(setup: GuestSetup): Promise<Guest> {
    const { usesZod } = setup.program;
    this.usedZod ||= usesZod;
    await Promise.all([usesZod && fetchZod(), this.#withoutLibrary ?? fetchLibrary()]);
    const index = this.#idle.findLastIndex(({ hasRunCode }) => !(setup.isolated && hasRunCode));
    const machine = index < 0 ? await this.#cleanMachine(setup) : this.#idle.splice(index, 1)[0]!;
    return new Guest(machine, setup, this.supervision, this.#supplies);
  }

  close(guest: Guest): void {
    if (guest.fatal?.reason === 'killed') return this.discard(guest);
    if (guest.fatal || guest.setup.isolated || this.supervision.signal.aborted) return;
    this.#idle.push(guest.machine);
  }

  /** No later program will see what this one left in its machine. */
  discard(guest: Guest): void {
    const { machine, setup } = guest;
    if (machine.operator === guest && !machine.isBroken && !setup.isolated) this.#spent = machine;
  }

  #cleanMachine({ isolated }: GuestSetup): Promise<Machine> {
    const spent = this.#spent;
    if (!spent || isolated) return Machine.start(this.wasm);
    this.#spent = undefined;
    return spent.renewed(this.wasm);
  }

  /** Starts a machine before the job that needs it is asked for. */
  async warmUp(withZod: boolean): Promise<void> {
    if (withZod) await fetchZod();
    const setup = { program: new Program({}), config: {} };
    const guest = new Guest(
      await Machine.start(this.wasm),
      setup,
      this.supervision,
      this.#supplies,
    );
    if (withZod) guest.preloadZod();
    this.#idle.unshift(guest.machine);
  }

  /** A person checks much the same files again and again. Only their text is carried over. */
  compileAsIn(earlier: Sandbox): void {
    for (let fromEnd = 1; fromEnd <= this.#idle.length; fromEnd++) {
      const other = earlier.#idle.at(-fromEnd);
      if (other) this.#idle.at(-fromEnd)!.compileAsIn(other);
    }
  }
}
