import { callsOf } from './calls-in.ts';
import type { Message, ModelReply, ToolSpec } from './model.ts';

/** One call's input tokens by where they came from. Tool descriptions count as system prompt. */
export interface InputSplit {
  system: number;
  history: number;
  toolResults: number;
}

// What OpenAI's chat format adds around each message, and before the reply.
const PER_MESSAGE = 4;
const PER_CALL = 3;
// The tokenizer's time is quadratic in the length of an unbroken word.
const LONG_WORD = /\S{2000}|\s{2000}/g;

/** Counts with OpenAI's o200k tokenizer. For other vendors' models the counts are estimates. */
export class TokenCounter {
  readonly #known = new WeakMap<object, number>();
  readonly #count: (text: string) => number;

  static async load(): Promise<TokenCounter> {
    const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
    // Text such as <|endoftext|> is ordinary text here, not an error.
    return new TokenCounter((text) => countTokens(text, { disallowedSpecial: new Set() }));
  }

  constructor(count: (text: string) => number) {
    this.#count = count;
  }

  text(text: string): number {
    let total = 0;
    let start = 0;
    for (const match of text.matchAll(LONG_WORD)) {
      const end = match.index + match[0].length;
      total += this.#count(text.slice(start, end));
      start = end;
    }
    return total + this.#count(text.slice(start));
  }

  input(messages: readonly Message[], tools: readonly ToolSpec[]): InputSplit {
    const described = tools.length > 0 ? this.#once(tools, () => JSON.stringify(tools)) : 0;
    const split = { system: PER_CALL + described, history: 0, toolResults: 0 };
    for (const message of messages) {
      const part =
        message.role === 'tool' ? 'toolResults' : message.role === 'system' ? 'system' : 'history';
      split[part] += PER_MESSAGE + this.#once(message, () => message.content);
    }
    return split;
  }

  output(reply: ModelReply): number {
    if (typeof reply === 'string') return this.text(reply);
    const call = callsOf(reply).map(({ tool, args }) => JSON.stringify({ tool, args }));
    return this.text(reply.text ?? '') + this.text(call.join(''));
  }

  #once(source: object, text: () => string): number {
    if (!this.#known.has(source)) this.#known.set(source, this.text(text()));
    return this.#known.get(source)!;
  }
}

export function totalInput({ system, history, toolResults }: InputSplit): number {
  return system + history + toolResults;
}
