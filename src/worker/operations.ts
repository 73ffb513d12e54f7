/** A run whose worker may have to be replaced part-way, made whole again. */
import type { Setup } from '../scenario/scenario.ts';
import type { Transcript } from '../scenario/transcript.ts';
import { JobFailed, type WorkerClient, type JobHooks } from './client.ts';
import type { RunJob } from './jobs.ts';

function blankTranscript({ disk }: Setup): Transcript {
  const lists = {
    events: [],
    messages: [],
    calls: [],
    effects: [],
    commands: [],
    rulings: [],
    leaks: [],
    escapes: [],
    changes: [],
    rules: [],
  };
  const asides = { decisions: [], confirmations: [], setbacks: [], console: [], notices: [] };
  const counters = { modelCalls: 0, toolCalls: 0, blocked: 0 };
  return {
    version: 1,
    answer: '',
    stopReason: 'cancelled',
    taskDone: null,
    counters,
    disk,
    ...lists,
    ...asides,
  };
}

/** A run that was ended by force still gives a transcript: the last that the worker sent. */
export async function runToEnd(
  jobWorker: WorkerClient,
  job: RunJob,
  hooks: JobHooks<'run'>,
): Promise<Transcript> {
  let latest = blankTranscript(job.setup);
  const onPartial = (partial: Transcript): void => {
    latest = partial;
    hooks.onPartial?.(partial);
  };
  try {
    return await jobWorker.perform('run', job, { ...hooks, onPartial });
  } catch (failure) {
    if (!(failure instanceof JobFailed) || failure.how === 'error') throw failure;
    const ending =
      failure.how === 'stuck' ? { stopReason: 'timeout' as const, error: failure.error } : {};
    const notice =
      'The sandbox had to be ended by force, so the last moments of this run may be missing.';
    return { ...latest, ...ending, notices: [...latest.notices, notice] };
  }
}
