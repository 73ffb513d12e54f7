import { ModelError, type Usage } from '../model.ts';
import type { Caps, CapSettings } from './connection.ts';

// What a provider adds of its own, such as its instructions on using tools.
const PROVIDER_OVERHEAD = 800;

interface Reservation {
  /** The most that the reply may be. */
  replyTokens: number;
  /** Records what was really used. When that is unknown, all that was reserved counts. */
  settle(usage: Usage | undefined): void;
  /** The provider turned the request away, so it counts as a call and costs no tokens. */
  release(): void;
}

/** Holds one run to its caps. It refuses a request before it is sent, not after it has cost. */
export class Allowance {
  readonly #caps: Caps;
  readonly #settings: CapSettings;
  #calls = 0;
  #tokens = 0;
  #last = { request: '', tokens: 0 };

  constructor(caps: Caps, settings: CapSettings) {
    this.#caps = caps;
    this.#settings = settings;
  }

  reserve(request: string): Reservation {
    const { calls, tokens, replyTokens } = this.#caps;
    if (this.#calls >= calls)
      throw new ModelError(
        `This run reached its cap of ${calls} calls to the model. Raise ${this.#settings.calls}.`,
      );
    // A token is at least a byte, so the new text cannot add more tokens than it has bytes.
    let shared = 0;
    while (shared < request.length && request[shared] === this.#last.request[shared]) shared++;
    const mostInput =
      this.#last.tokens +
      new TextEncoder().encode(request.slice(shared)).length +
      PROVIDER_OVERHEAD;
    const reserved = mostInput + replyTokens;
    if (this.#tokens + reserved > tokens) {
      throw new ModelError(
        `The next call could pass this run's cap of ${tokens.toLocaleString('en')} tokens. Raise ${this.#settings.tokens}.`,
      );
    }
    this.#calls++;
    this.#tokens += reserved;
    const settle = (usage: Usage | undefined): void => {
      if (!usage) return;
      const used = usage.inputTokens + usage.outputTokens;
      this.#tokens += used - reserved;
      this.#last = { request, tokens: used };
    };
    return { replyTokens, settle, release: () => void (this.#tokens -= reserved) };
  }
}
