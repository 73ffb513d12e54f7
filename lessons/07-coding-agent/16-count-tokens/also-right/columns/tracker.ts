import type { Usage } from './host.ts';

export interface Prices {
  input: number;
  output: number;
}

export interface Totals extends Usage {
  peak: number;
  cost: number;
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

export class TokenTracker {
  readonly calls: Usage[] = [];
  #perToken: Prices;

  constructor({ input, output }: Prices = { input: 2, output: 10 }) {
    this.#perToken = { input: input * 1e-6, output: output * 1e-6 };
  }

  record({ outputTokens = 0, inputTokens = 0 }: Partial<Usage> = {}): void {
    this.calls.push(Object.freeze({ outputTokens, inputTokens }));
  }

  totals(): Totals {
    const ins = this.calls.map((call) => call.inputTokens);
    const outs = this.calls.map((call) => call.outputTokens);
    return {
      cost: sum([
        ...ins.map((n) => n * this.#perToken.input),
        ...outs.map((n) => n * this.#perToken.output),
      ]),
      peak: ins.toSorted((a, b) => a - b).at(-1) ?? 0,
      outputTokens: sum(outs),
      inputTokens: sum(ins),
    };
  }
}
