/** The gauntlet's use of every core. */
import type { GauntletReport } from '../../gauntlet/report.ts';
import { gauntletToEnd, type GauntletHooks, type GauntletJob } from '../../worker/gauntlet-pool.ts';
import { rehearse } from '../../worker/rehearsal.ts';
import { withLanguageHeld } from '../editor/language-hold.ts';
import { onWorkersRenewed, workersForEveryCore } from './worker.ts';

const workers = workersForEveryCore();

let rehearsal = new AbortController();
let isRunning = false;

function rehearseAll(): void {
  // A run's jobs must follow each other, since they share their machines.
  if (isRunning) return;
  rehearsal.abort();
  const { signal } = (rehearsal = new AbortController());
  // A head start only: a failure shows itself at the Check.
  for (const worker of workers) rehearse(worker, signal).catch(() => {});
}

/** Gets every worker ready for a Check. The function that it returns lets the extra ones go. */
export function warmGauntletWorkers(): () => void {
  rehearseAll();
  const stopListening = onWorkersRenewed(rehearseAll);
  return () => {
    stopListening();
    rehearsal.abort();
    for (const worker of workers.slice(1)) worker.release();
  };
}

export function gauntletOnEveryCore(
  job: GauntletJob,
  hooks: GauntletHooks,
): Promise<GauntletReport> {
  rehearsal.abort();
  isRunning = true;
  return withLanguageHeld(() => gauntletToEnd(workers, job, hooks)).finally(
    () => (isRunning = false),
  );
}
