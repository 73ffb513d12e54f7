// Without it, a loop that waits for the time to change would never end.
const TICK_MS = 0.01;

/** A run's virtual time. It starts at the real time, and then only timers and readings move it. */
export class Clock {
  readonly start = Date.now();
  #elapsed = 0;

  /** For the host, whose looking takes no time. */
  get elapsed(): number {
    return this.#elapsed;
  }

  /** Milliseconds since the start. */
  read(): number {
    return (this.#elapsed += TICK_MS);
  }

  advanceTo(elapsed: number): void {
    this.#elapsed = Math.max(this.#elapsed, elapsed);
  }
}
