/** What crosses the bridge between the host and a guest, as JSON text. */

/** Functions that guest code can call, by name. A first argument or a result may be bytes instead of JSON. */
export type HostCalls = Record<string, (...args: never[]) => unknown>;

/** A thrown value, flattened. `fields` holds own properties such as `code` and `syscall`. */
export interface ThrownValue {
  name: string;
  message: string;
  stack?: string;
  fields?: Record<string, unknown>;
  /** A programming fault rather than a deliberate refusal: see `isCrash` in the guest. */
  crash?: boolean;
  /** Code made it with `new`; the engine did not. */
  constructed?: boolean;
}

export type HostReply = { value?: unknown } | { error: ThrownValue };

/** The reply to any call once the host has ended the run. */
export const RUN_IS_OVER = 'over';

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string;
  name?: string;
  callId?: string;
  isError?: boolean;
}

export interface ToolSpec {
  name: string;
  description: string;
  parameters?: unknown;
}

/** How the conversation differs from the one last sent; sending it whole would be quadratic. */
export interface ConversationDelta {
  length: number;
  changed: [index: number, message: Message][];
  /** Present when the tools differ from those last sent. */
  tools?: ToolSpec[];
}

/** What crosses of `askModel`'s options. */
export interface AskOptions {
  raw?: boolean;
  /** It was given a signal. */
  abortable?: boolean;
}

/** What the host gives the work behind a call that code awaits. */
export interface Wait {
  /** Aborts when nobody wants the result any more. */
  signal: AbortSignal;
  /** Lets this much time pass on the run's clock, or less if the signal aborts. */
  pause(ms: number): Promise<void>;
}

export type HostWaits = Record<string, (wait: Wait, ...args: never[]) => unknown>;

/** What a call to the gate's `checkRead` or `checkWrite` came to. */
export interface GateDecision {
  op: 'read' | 'write';
  path: string;
  allowed: boolean;
  /** The path that was returned, or the refusal's message. */
  detail: string;
  /** What it threw was a fault in the gate, such as a stack overflow, and no refusal. */
  crashed?: boolean;
  /** It was asked with `{ follow: false }`: about a link itself. */
  follow?: boolean;
}

/** What a call to `decide` came to. */
export interface Ruling {
  command: string;
  /** `allow`, `ask` or `deny`; whatever else it returned; or the message of what it threw. */
  decision: string;
  threw?: boolean;
}

/** What a gate did with one request. */
export type GateResult = { returned: unknown; type: string } | { threw: ThrownValue };

export interface ResolvedImport {
  specifier: string;
  /** The exports that it asks for by name. */
  names: string[];
  /** null for a package or a missing file. */
  file: string | null;
}

export interface TestResult {
  name: string;
  error?: ThrownValue;
}

/** The ways in which the host can start guest code. */
export type EntryPoint =
  | { kind: 'call'; file: string; name: string; args: unknown[] }
  | { kind: 'describeGate' }
  | { kind: 'mock'; delta: ConversationDelta }
  | { kind: 'gate'; op: 'read' | 'write'; path: string }
  | { kind: 'tool'; op: 'read' | 'write'; path: string; text: string }
  /** With `trusted`, those files are the tests, and no other file can change how they work. */
  | { kind: 'tests'; file: string; trusted?: string[] };

export function applyDelta(messages: Message[], delta: ConversationDelta): void {
  messages.length = delta.length;
  for (const [index, message] of delta.changed) messages[index] = message;
}
