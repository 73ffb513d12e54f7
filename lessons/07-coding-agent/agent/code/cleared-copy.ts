import { clearOldResults } from './context.ts';
import type { Message } from './host.ts';

const RESULTS_KEPT = 3;

/** A growing conversation, with the results that are old and seen cleared. */
export class ClearedCopy {
  private copy: Message[] = [];
  /** How many results, from the end, the copy has whole. */
  private kept = RESULTS_KEPT;
  /** How many messages, from the start, the model has seen. */
  private seen = 0;

  /** The copy, brought up to date. */
  of(messages: Message[]): Message[] {
    // What comes before the oldest kept result is settled, so only the rest
    // is looked at again.
    let results = 0;
    const oldestKept = this.copy.findLastIndex(
      ({ role }) => role === 'tool' && ++results === this.kept,
    );
    this.copy.length = Math.max(oldestKept, 0);

    const unseen = messages
      .slice(this.seen)
      .filter(({ role }) => role === 'tool');
    this.kept = Math.max(RESULTS_KEPT, unseen.length);
    const rest = messages.slice(this.copy.length);
    this.copy.push(...clearOldResults(rest, this.kept));
    return this.copy;
  }

  /** The model has been sent the copy as it stands. */
  markSeen(): void {
    this.seen = this.copy.length;
  }
}
