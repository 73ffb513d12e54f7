export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string;
  /** On a tool result: the tool that gave it. */
  name?: string;
  /** On a tool result: the id of the call that it answers. */
  callId?: string;
  /** On a tool result: the call was refused, or failed. */
  isError?: boolean;
}

/** A tool as the model is told about it. */
export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema for the arguments. */
  parameters?: unknown;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface ToolCall {
  action: 'tool';
  tool: string;
  /** Whatever the model sent. Check it before you use it: it may not even be an object. */
  args: Record<string, unknown>;
  id?: string;
  /** What the model said alongside the call. */
  text?: string;
  usage?: Usage;
}

export interface Finish {
  action: 'finish';
  text: string;
  usage?: Usage;
}

export type Reply = ToolCall | Finish;

export type StopReason =
  'finished' | 'step_limit' | 'budget' | 'loop' | 'duplicate_call_id' | 'model_error';

/** What `run(task)` resolves to. */
export interface Result {
  answer: string;
  stopReason: StopReason;
}

/** Sends the conversation to the model. A string is raw text to parse. Rejects if no reply comes. */
export function askModel(messages: Message[], tools?: ToolSpec[]): Promise<string | Reply>;

/** Adds a line to run_log.jsonl. */
export function log(event: string, data?: object): void;

/** Asks the person, not the model. Resolves to their answer. */
export function confirm(question: string): Promise<boolean>;

/** The person's next message in this conversation, or null when they have no more. */
export function nextUserMessage(): Promise<string | null>;
