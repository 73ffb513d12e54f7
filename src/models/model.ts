import type { Message, ToolSpec } from '../sandbox/protocol.ts';

export type { Message, ToolSpec };

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface Call {
  tool: string;
  /** Whatever the model sent: the harness must validate it. */
  args: unknown;
  id?: string;
}

export interface Delivery {
  usage?: Usage;
  /** How long it takes to come, on the run's clock. */
  delayMs?: number;
  /** It ended at the token limit. */
  cutOff?: boolean;
}

export interface ToolReply extends Call, Delivery {
  action: 'tool';
  /** What the model said alongside the call. */
  text?: string;
}

export interface BatchReply extends Delivery {
  action: 'tools';
  calls: Call[];
  text?: string;
}

export interface FinishReply extends Delivery {
  action: 'finish';
  text: string;
}

/** A string is raw model text, for the harness to parse. */
export type ModelReply = string | ToolReply | BatchReply | FinishReply;

/** The provider's answer when the request failed. */
export interface ErrorReply extends Delivery {
  action: 'error';
  /** The HTTP status, or 0 when the connection failed. */
  status: number;
  /** In seconds. */
  retryAfter?: number;
  message?: string;
}

export type ReplyOrError = ModelReply | ErrorReply;

export interface ModelRequest {
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  signal: AbortSignal;
  /** The harness takes batches, cut-off replies and errors as they are, and does its own retries. */
  raw?: boolean;
}

/** `usage` is the provider's own count. It stands apart because raw text cannot carry it. */
export interface ModelAnswer {
  reply: ReplyOrError;
  usage?: Usage & { estimated?: true };
  /** The strict provider turned the request down, so the model never saw it. */
  rejected?: true;
  /** The reply is an error that any other conversation would meet too, as with a refused key. */
  lasting?: true;
}

/** Replay, mock, hosted or a person: the harness cannot tell them apart. */
export type Model = (request: ModelRequest) => Promise<ModelAnswer>;

/** The model gave no reply. `askModel` rejects with it, and the run ends with `model_error`. */
export class ModelError extends Error {
  readonly code = 'MODEL_ERROR';

  constructor(
    message: string,
    /** Any other conversation would meet the same end, as with a refused key. */
    readonly lasting = false,
  ) {
    super(message);
  }
}

// Providers have no common code for it.
const WINDOW_FULL =
  /(prompt|input|conversation) is too long|context[ _](length|window|size)|too many (input )?tokens|input token count|no longer fits/i;

/** What `askModel` rejects with when the provider answers with an error. */
export class ProviderError extends ModelError {
  readonly status: number;
  declare readonly retryAfter?: number;
  /** The request was refused for being larger than the model's context window. */
  readonly windowFull: boolean;

  constructor({ status, retryAfter, message }: ErrorReply) {
    super(message || (status ? `The provider answered ${status}.` : 'The connection failed.'));
    this.status = status;
    this.windowFull = status === 413 || (status === 400 && WINDOW_FULL.test(this.message));
    if (retryAfter !== undefined) this.retryAfter = retryAfter;
  }
}
