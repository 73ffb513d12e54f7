/**
 * Puts times on a run's records. It stays off until the harness or its scenario shows that time
 * matters, so that any other run's transcript is the same from one computer to the next.
 */
export class Stopwatch {
  isOn = false;

  constructor(private readonly elapsed: () => number) {}

  /** Whole milliseconds since the run began. */
  now(): number {
    return Math.floor(this.elapsed());
  }

  stamp(): { at?: number } {
    return this.isOn ? { at: this.now() } : {};
  }
}
