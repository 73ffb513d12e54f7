import { canonical } from '../../core/canonical.ts';
import type { Files } from '../../core/files.ts';
import { best, newestFirst, pack, unpack, type Result } from '../../course/results.ts';
import type { PlannedRun } from '../../scenario/comparison.ts';
import type { Setup } from '../../scenario/scenario.ts';
import type { ShownRun } from '../bench/live-run.ts';
import { isUnsaved, readResults, watchResults, writeResult } from './result-store.ts';

/** Runs each setup in turn, and waits for `onRun` before it starts the next. */
export type RunAll = (
  setups: Setup[],
  onRun: (run: ShownRun, index: number) => unknown,
) => Promise<void>;

export const cellName = ({ task, variant }: Omit<PlannedRun, 'setup'>): string =>
  `${task.id}/${variant.id}`;

export const isOutOfDate = (result: Result, code: Files): boolean =>
  canonical(result.code) !== canonical(code);

/** The saved tables or measurements of one piece of work. Make it as a component starts. */
export class KeptResults {
  #results = $state.raw<Result[]>([]);
  #readings = 0;
  /** By table, the result that the person picked over the best one. */
  #picked = $state<Record<string, string | undefined>>({});
  /** The result that is being made now. */
  underWay = $state.raw<Result | null>(null);
  /** Why the provider ended the last attempt. */
  refusal = $state<{ name: string; why: string } | null>(null);

  constructor(private readonly work: string) {
    $effect(() => {
      void this.#read();
      return watchResults(work, () => void this.#read());
    });
  }

  /** Newest first. */
  of(name: string): Result[] {
    return this.#results.filter((result) => result.name === name);
  }

  shown(name: string): Result | undefined {
    if (this.underWay?.name === name && this.underWay.done > 0) return this.underWay;
    const results = this.of(name);
    return results.find(({ id }) => id === this.#picked[name]) ?? best(results);
  }

  pick(name: string, id: string): void {
    this.#picked[name] = id;
  }

  /** Makes a new result beside the old ones. Runs that were paid for are stored one by one. */
  async fill(name: string, code: Files, plan: PlannedRun[], runAll: RunAll): Promise<void> {
    const startedAt = Date.now();
    const id = `${startedAt}-${Math.random().toString(36).slice(2, 8)}`;
    const total = plan.length;
    let result: Result = { id, work: this.work, name, startedAt, total, done: 0, code, runs: [] };
    let stored = result;
    const store = async (): Promise<void> => {
      if (stored !== result && result.done > 0) await writeResult(await pack((stored = result)));
    };

    const onRun = async ({ refusal, ...run }: ShownRun, index: number): Promise<void> => {
      if (refusal !== undefined) {
        this.refusal = { name, why: refusal };
        result = { ...result, refusal };
        if (!run.transcript.calls.some(({ reply }) => reply !== undefined)) return;
      }
      const runs = [...result.runs, { ...run, cell: cellName(plan[index]!) }];
      result = { ...result, runs, done: runs.length, model: result.model ?? run.repliedBy };
      if (result.model !== undefined || result.done === total) await store();
      this.underWay = result;
    };

    [this.underWay, this.refusal] = [result, null];
    try {
      await runAll(
        plan.map(({ setup }) => setup),
        onRun,
      );
      await store();
      if (result.done > 0) this.#picked[name] = undefined;
      await this.#read(result);
    } finally {
      this.underWay = null;
    }
  }

  isUnsaved({ id }: Result): boolean {
    void this.#results;
    return isUnsaved(id);
  }

  /** What is unpacked already stays the same object, so that an open run stays marked in its table. */
  async #read(fresh?: Result): Promise<void> {
    const reading = ++this.#readings;
    const stored = await readResults(this.work);
    const known = [fresh, this.underWay, ...this.#results];
    const results = await Promise.all(
      stored.map(
        async (each) =>
          known.find(
            (held) =>
              held?.id === each.id && held.done === each.done && held.refusal === each.refusal,
          ) ?? unpack(each),
      ),
    );
    if (fresh || reading === this.#readings)
      this.#results = results.filter((result) => !!result).sort(newestFirst);
  }
}
