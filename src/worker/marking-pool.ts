/** Shares a class's papers out among workers. Each check is a job of its own, so no two students share a machine. */
import type { CheckReport } from '../checks/step.ts';
import { describeError } from '../core/errors.ts';
import { markPaper, type CheckStep, type Mark } from '../marking/mark.ts';
import type { Paper } from '../marking/paper.ts';
import type { Subject } from '../marking/subject.ts';
import { checkOn } from './check-on.ts';
import { JobFailed, type WorkerClient } from './client.ts';
import { NOT_LOADED } from './not-loaded.ts';

export interface MarkingJob<Item> {
  subject: Subject;
  seed: number;
  items: Item[];
  signal: AbortSignal;
  onMarked(item: Item, marks: Mark[]): void;
}

/** A check that gave no report fails that step alone, unless the fault is the page's own. */
function reportOn(failure: unknown, seed: number): CheckReport {
  if (
    !(failure instanceof JobFailed) ||
    failure.how === 'stopped' ||
    failure.message === NOT_LOADED
  )
    throw failure;
  const { error } = failure;
  const facts = { expected: 'The code runs to its end.', actual: describeError(error), error };
  return {
    seed,
    passed: false,
    results: [{ id: 'ends', title: 'The checks finish', status: 'failed', failure: facts }],
  };
}

export async function markAll<Item extends { paper: Paper }>(
  workers: WorkerClient[],
  { subject, seed, items, signal, onMarked }: MarkingJob<Item>,
): Promise<void> {
  const { course, agents } = subject;
  const waiting = items.values();
  async function work(worker: WorkerClient): Promise<void> {
    const check: CheckStep = (index, files) =>
      checkOn(
        worker,
        { course, step: course.steps[index]!, agent: agents[index]!, files, seed },
        signal,
      ).catch((failure: unknown) => reportOn(failure, seed));
    for (const item of waiting) {
      const marks = await markPaper(subject, item.paper, check);
      // A check that was stopped halfway reports the rest as skipped, which is no mark.
      if (signal.aborted) return;
      onMarked(item, marks);
    }
  }
  await Promise.all(workers.map(work));
}
