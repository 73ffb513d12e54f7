import { speedNow } from '../core/speed.ts';

/** In polls. QuickJS asks whether to stop once in every 10,000 jumps and calls. */
const RUN_POLLS = 10_000;
const HOST_CALL_POLLS = 1 / 40;

const BUILT_IN_MS = 5000;
const SAMPLE_EVERY_MS = 250;
// A longer gap may be a computer asleep. If it is one slow built-in call, the page's watchdog ends it.
const LONGEST_GAP_MS = 1000;

/**
 * Counts a guest's work, so that a busy or sleeping computer never makes it a hang. QuickJS counts
 * nothing inside a built-in call such as `repeat`, so running time is also added up, scaled by the
 * speed that the computer had meanwhile.
 */
export class Meter {
  #pollsLeft: number;
  #msLeft = BUILT_IN_MS;
  #unsampledMs = 0;
  #lastSeen = performance.now();

  constructor(polls = RUN_POLLS) {
    this.#pollsLeft = polls;
  }

  get isSpent(): boolean {
    return this.#pollsLeft < 0 || this.#msLeft < 0;
  }

  /** The guest is about to run. Time since it last did is not its own. */
  resume(): void {
    this.#lastSeen = performance.now();
  }

  countPolls(polls = 1): void {
    this.#pollsLeft -= polls;
    const now = performance.now();
    this.#unsampledMs += Math.min(LONGEST_GAP_MS, now - this.#lastSeen);
    this.#lastSeen = now;
    if (this.#unsampledMs < SAMPLE_EVERY_MS) return;
    this.#msLeft -= this.#unsampledMs * speedNow();
    this.#unsampledMs = 0;
    this.resume();
  }

  countHostCalls(calls: number): void {
    this.countPolls(calls * HOST_CALL_POLLS);
  }
}
