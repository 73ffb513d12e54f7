/** The page's side of a gauntlet: it conducts, and each worker tries one kind or shrinks one finding at a time. */
import type { Files } from '../core/files.ts';
import type { Platform } from '../disk/platform.ts';
import { conduct, type Trier } from '../gauntlet/conduct.ts';
import type { GauntletReport, Plan } from '../gauntlet/report.ts';
import { JobFailed, type WorkerClient } from './client.ts';

export interface GauntletJob {
  files: Files;
  seed: number;
  platform: Platform;
}

export interface GauntletHooks {
  signal?: AbortSignal;
  onPartial?(report: GauntletReport): void;
}

interface Pacer {
  offer(report: GauntletReport): void;
  /** Shows the report that is waiting, if one is. */
  flush(): void;
  end(): void;
}

const DRAW_EVERY_MS = 200;

const isStuck = (failure: unknown): failure is JobFailed =>
  failure instanceof JobFailed && failure.how === 'stuck';

function trierOn(worker: WorkerClient, files: Files, plan: Plan, signal: AbortSignal): Trier {
  const common = { files, plan, continuesSeries: true };
  let hasStuck = false;
  return {
    /** A case that sticks the worker is a finding: its kind starts again to learn which, then steps over it. */
    async tryKind(kind, onPartial) {
      for (const stuck: number[] = []; ; hasStuck = true) {
        try {
          const input = { ...common, kind, ...(hasStuck && { stuck }) };
          return await worker.perform('tryKind', input, { signal, onPartial });
        } catch (failure) {
          if (!isStuck(failure) || (hasStuck && !failure.atCase)) throw failure;
          if (hasStuck) stuck.push(failure.atCase!);
        }
      }
    },
    shrink: (finding) =>
      worker.perform('shrinkFinding', { ...common, finding }, { signal }).catch((failure) => {
        if (isStuck(failure)) return finding;
        throw failure;
      }),
  };
}

/** Drawing takes a core from the workers, so only the first escape is shown at once. */
function paced(show: (report: GauntletReport) => void): Pacer {
  let waiting: GauntletReport | undefined;
  let hasShownEscape = false;
  const flush = (): void => {
    if (waiting) show(waiting);
    waiting = undefined;
  };
  const timer = setInterval(flush, DRAW_EVERY_MS);
  return {
    offer(report: GauntletReport): void {
      waiting = report;
      if (hasShownEscape || !report.kinds.some(({ problems }) => problems.escape)) return;
      hasShownEscape = true;
      flush();
    },
    flush,
    end: (): void => clearInterval(timer),
  };
}

/** Rejects with the first failure of any worker, and stops the others. */
export async function gauntletToEnd(
  workers: WorkerClient[],
  job: GauntletJob,
  hooks: GauntletHooks = {},
): Promise<GauntletReport> {
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(hooks.signal ? [hooks.signal] : [])]);
  const progress = paced((report) => hooks.onPartial?.(report));
  try {
    // Each has to compile the gate anyway, and the first to finish need not wait for the rest.
    const plans = workers.map((worker) => worker.perform('planGauntlet', job, { signal }));
    const plan = await Promise.race(plans);
    const triers = workers.map((worker) => trierOn(worker, job.files, plan, signal));
    const onProgress = (report: GauntletReport): void =>
      signal.aborted ? undefined : progress.offer(report);
    return (await Promise.all([conduct(plan, triers, onProgress), ...plans]))[0];
  } catch (failure) {
    failed.abort();
    progress.flush();
    throw failure;
  } finally {
    progress.end();
  }
}
