import { cut } from '../core/text.ts';
import { HARNESS_STOP_REASONS } from './scenario.ts';
import type { Transcript } from './transcript.ts';

export type Ending = Pick<Transcript, 'answer' | 'stopReason' | 'error'>;

/** What `run()` resolved to, or a crash when that is no ending. */
export function endingOfHarness(value: unknown): Ending {
  const { answer, stopReason } = (value ?? {}) as Ending;
  if (
    typeof answer === 'string' &&
    (HARNESS_STOP_REASONS as readonly string[]).includes(stopReason)
  ) {
    return { answer, stopReason };
  }
  const got = cut(String(JSON.stringify(value)), 200);
  const message = `run() must resolve to { answer, stopReason }, where answer is text and stopReason is one of ${HARNESS_STOP_REASONS.join(', ')}. It gave ${got}.`;
  return { answer: '', stopReason: 'crashed', error: { message } };
}
