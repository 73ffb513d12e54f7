export type ProviderId =
  | 'anthropic'
  | 'openai'
  | 'gemini'
  | 'openrouter'
  | 'ollama'
  | 'lmstudio'
  | 'llamacpp'
  | 'compatible';

/** What one run may spend, whatever its code does. */
export interface Caps {
  calls: number;
  tokens: number;
  replyTokens: number;
  waitSeconds: number;
}

export const DEFAULT_CAPS: Caps = {
  calls: 60,
  tokens: 400_000,
  replyTokens: 4096,
  waitSeconds: 120,
};

/** Where the user changes each cap, to follow "Raise". */
export type CapSettings = Record<keyof Caps, string>;

export interface Connection {
  provider: ProviderId;
  address: string;
  model: string;
  key: string;
  caps: Caps;
}

/** Dollars for a million tokens. */
export interface Prices {
  input: number;
  output: number;
}

/** Claude Sonnet 5's list price in autumn 2026. */
export const DEFAULT_PRICES: Prices = { input: 2, output: 10 };

/** The most that one run can cost: all of its tokens, as many as possible at the dearer price. */
export function mostOneRunCosts({ calls, tokens, replyTokens }: Caps, prices: Prices): number {
  const output = prices.output > prices.input ? Math.min(tokens, calls * replyTokens) : 0;
  return (output * prices.output + (tokens - output) * prices.input) / 1e6;
}
