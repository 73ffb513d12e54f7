/** The gauntlet's workers: the page's usual one, and one more for each further core. */
import type { GauntletReport } from '../../gauntlet/report.ts';
import { gauntletToEnd, type GauntletHooks, type GauntletJob } from '../../worker/gauntlet-pool.ts';
import { withLanguageHeld } from '../editor/language-hold.ts';
import { jobWorker, newWorker } from './worker.ts';

// A run has some forty kinds to share out, and each worker costs tens of megabytes.
const MOST_WORKERS = 8;

const count = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
const extras = Array.from({ length: count - 1 }, newWorker);
const workers = [jobWorker, ...extras];

/** Gets every worker ready for a Check. The function that it returns lets the extra ones go. */
export function warmGauntletWorkers(): () => void {
  // A head start only: a failure shows itself at the Check.
  for (const worker of workers) worker.perform('warmGauntlet', {}).catch(() => {});
  return () => extras.forEach((worker) => worker.release());
}

export const gauntletOnEveryCore = (
  job: GauntletJob,
  hooks: GauntletHooks,
): Promise<GauntletReport> => withLanguageHeld(() => gauntletToEnd(workers, job, hooks));
