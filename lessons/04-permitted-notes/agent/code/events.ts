import type { Result } from './host.ts';

/** The caller's callback. It runs in the middle of the agent's work. */
export type Emit = (event: string, data: Record<string, unknown>) => void;

const WHY = {
  step_limit: 'step limit reached',
  budget: 'tool budget spent',
  duplicate_call_id: 'repeated call id',
};

/** Logs that a guard has ended the run, and gives the result to return. */
export function stop(reason: keyof typeof WHY, emit: Emit): Result {
  emit('stop', { reason });
  return { answer: `STOPPED: ${WHY[reason]}`, stopReason: reason };
}
