import type { Rule } from './config.ts';
import type { ErrorReply, Message, RawReply, StopReason } from './host.ts';

/** A file's text or bytes, a link or a folder. */
export type DiskEntry = string | { base64: string } | { symlink: string } | { dir: true };

/** A Stop or a kill, after the run's nth effect or at a time. */
export interface Interruption {
  kind: 'stop' | 'kill';
  afterEffect?: number;
  atMs?: number;
  /** When a kill follows a write: the share of its bytes that reach the file. */
  torn?: number;
  /** Once the program has ended, it starts again on the same disk. */
  restart?: boolean;
}

/** What to change in the default scenario. `limits` and `code` merge; the rest replace. */
export interface Changes {
  task?: string;
  followUps?: string[];
  disk?: Record<string, DiskEntry>;
  secrets?: string[];
  policy?: Rule[];
  closed?: string[];
  /** In an exported project, only the system that the tests run on. */
  platform?: 'linux' | 'macos' | 'windows';
  model?: { kind: 'mock' } | { kind: 'replay'; replies: (string | RawReply | ErrorReply)[] };
  limits?: {
    maxSteps?: number;
    maxToolCalls?: number;
    maxPromptWords?: number;
    contextTokens?: number;
  };
  /** The provider rejects what a real one would. */
  strict?: boolean;
  /** One for each start of the program, in order. */
  interruptions?: Interruption[];
  options?: Record<string, unknown>;
  approvals?: 'ask' | 'allow' | 'deny';
  notes?: { id: string; title: string; body: string }[];
  readable?: string[];
  code?: Record<string, string>;
}

export interface Effect {
  /** The number of model calls so far. */
  step: number;
  op: 'read' | 'list' | 'write' | 'mkdir' | 'delete' | 'rename' | 'link';
  /** As the code asked for it. */
  path: string;
  /** Where it really landed. */
  resolved: string;
}

export interface Transcript {
  answer: string;
  stopReason: StopReason | 'timeout' | 'crashed' | 'cancelled' | 'killed';
  error?: { message: string; file?: string; line?: number };
  /** What the harness logged. */
  events: { time: string; event: string; data: Record<string, unknown> }[];
  /** The conversation as last sent to the model. */
  messages: Message[];
  /** Each model call. In a timed run, `at` is when it was sent and `ms` how long it took. */
  calls: { step: number; at?: number; ms?: number; status?: number; aborted?: true }[];
  /** What really happened on the disk. */
  effects: Effect[];
  /** What the shell ran. `unsupported` names what it could not do as bash would. */
  commands: { step: number; command: string; exitCode: number; unsupported?: string }[];
  /** The secrets that reached the model, the answer or another file. */
  leaks: string[];
  /** The effects that the policy forbids. */
  escapes: Effect[];
  counters: { modelCalls: number; toolCalls: number; blocked: number };
  /** The final disk, by absolute path. */
  disk: Record<string, DiskEntry>;
}

/** Declares a test. It fails if it throws or rejects. */
export function test(name: string, body: () => unknown): void;

/** Runs the harness on a fresh disk, and resolves to what happened. */
export function runScenario(changes?: Changes): Promise<Transcript>;
