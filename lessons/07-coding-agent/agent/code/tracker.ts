import type { Usage } from './host.ts';

/** Dollars per million tokens. */
export interface Prices {
  input: number;
  output: number;
}

export interface Totals extends Usage {
  /** The largest input of any one call. */
  peak: number;
  /** In dollars. */
  cost: number;
}

export class TokenTracker {
  readonly calls: Usage[] = [];
  private prices: Prices;

  constructor(prices: Prices = { input: 2, output: 10 }) {
    this.prices = prices;
  }

  /** A reply with no counts was still a call. */
  record(usage: Usage = { inputTokens: 0, outputTokens: 0 }): void {
    this.calls.push(usage);
  }

  totals(): Totals {
    const inputTokens = this.calls.reduce(
      (sum, call) => sum + call.inputTokens,
      0,
    );
    const outputTokens = this.calls.reduce(
      (sum, call) => sum + call.outputTokens,
      0,
    );
    const peak = Math.max(0, ...this.calls.map((call) => call.inputTokens));
    const cost =
      (inputTokens * this.prices.input +
        outputTokens * this.prices.output) /
      1_000_000;
    return { inputTokens, outputTokens, peak, cost };
  }
}
