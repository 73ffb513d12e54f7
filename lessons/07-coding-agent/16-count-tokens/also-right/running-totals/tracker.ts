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

  private soFar: Totals = { inputTokens: 0, outputTokens: 0, peak: 0, cost: 0 };

  record(usage?: Usage): void {
    const { inputTokens = 0, outputTokens = 0 } = usage ?? {};
    this.calls.push({ outputTokens, inputTokens });
    this.soFar.inputTokens += inputTokens;
    this.soFar.outputTokens += outputTokens;
    if (inputTokens > this.soFar.peak) this.soFar.peak = inputTokens;
    this.soFar.cost +=
      (inputTokens / 1e6) * this.prices.input + (outputTokens / 1e6) * this.prices.output;
  }

  totals(): Totals {
    return { ...this.soFar };
  }
}
