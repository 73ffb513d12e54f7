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

  record(usage?: Usage): void {
    // Keep this call's counts.
  }

  totals(): Totals {
    return { inputTokens: 0, outputTokens: 0, peak: 0, cost: 0 };
  }
}
