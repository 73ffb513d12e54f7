import type { ConversationDelta, Message, ToolSpec } from '../sandbox/protocol.ts';

export type { Message, ToolSpec };

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface ToolReply {
  action: 'tool';
  tool: string;
  /** Whatever the model sent: the harness must validate it. */
  args: unknown;
  id?: string;
  /** What the model said alongside the call. */
  text?: string;
  usage?: Usage;
}

export interface FinishReply {
  action: 'finish';
  text: string;
  usage?: Usage;
}

/** A string is raw model text, for the harness to parse. */
export type ModelReply = string | ToolReply | FinishReply;

export interface ModelRequest {
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  /** The same conversation, as changes since the last request. */
  delta: ConversationDelta;
  signal: AbortSignal;
}

/** `usage` is the provider's own count. It stands apart because raw text cannot carry it. */
export interface ModelAnswer {
  reply: ModelReply;
  usage?: Usage;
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
