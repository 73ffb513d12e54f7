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

/** One call of a batch. */
export type Call = Pick<ToolCall, 'tool' | 'args' | 'id'>;

/** Several calls in one reply. Each needs a result before the model is asked again. */
export interface Batch {
  action: 'tools';
  calls: Call[];
  text?: string;
  usage?: Usage;
}

/** What a raw request gets. `cutOff` means that the reply ended at the token limit. */
export type RawReply = (Reply | Batch) & { cutOff?: boolean; delayMs?: number };

/** What `askModel` rejects with when the provider answers with an error. */
export interface ProviderError extends Error {
  /** The HTTP status, or 0 when the connection failed. */
  status: number;
  /** The seconds that the provider asks you to wait. */
  retryAfter?: number;
  /** The conversation is larger than the model's context window. */
  windowFull: boolean;
}

/** Makes a mock or a replay fail one request. */
export interface ErrorReply {
  action: 'error';
  status: number;
  retryAfter?: number;
  message?: string;
  delayMs?: number;
}

export interface AskOptions {
  /** Hands over batches and cut-off replies as they are, and retries nothing. */
  raw?: boolean;
  /** Aborts the request. `askModel` then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export type StopReason =
  | 'finished'
  | 'step_limit'
  | 'budget'
  | 'loop'
  | 'duplicate_call_id'
  | 'model_error'
  | 'stopped'
  | 'window_full';

/** What `run(task)` resolves to. */
export interface Result {
  answer: string;
  stopReason: StopReason;
}

/** Sends the conversation to the model. A string is raw text to parse. Rejects if no reply comes. */
export function askModel(
  messages: Message[],
  tools: ToolSpec[] | undefined,
  options: AskOptions & { raw: true },
): Promise<string | RawReply>;
export function askModel(
  messages: Message[],
  tools?: ToolSpec[],
  options?: AskOptions,
): Promise<string | Reply>;

export interface ShellResult {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/**
 * Runs a command line in a simulated bash, which starts afresh in the workspace each time.
 * It checks nothing. A signal ends the command, and `runShell` then rejects with its reason.
 */
export function runShell(command: string, options?: { signal?: AbortSignal }): Promise<ShellResult>;

/** Aborts when the person asks the run to stop. If the code never calls this, Stop kills it. */
export function stopSignal(): AbortSignal;

/** Adds a line to run_log.jsonl. */
export function log(event: string, data?: object): void;

/** Asks the person, not the model. Resolves to their answer. */
export function confirm(question: string): Promise<boolean>;

/** The person's next message in this conversation, or null when they have no more. */
export function nextUserMessage(): Promise<string | null>;
