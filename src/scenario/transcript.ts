import type { CodeError } from '../core/errors.ts';
import type { DiskImage } from '../disk/entries.ts';
import type { Change, Effect } from '../disk/journal.ts';
import type { Platform } from '../disk/platform.ts';
import type { Rule } from '../disk/policy.ts';
import type { ModelReply, Usage } from '../models/model.ts';
import type { InputSplit } from '../models/tokens.ts';
import {
  applyDelta,
  type ConversationDelta,
  type GateDecision,
  type Message,
  type Ruling,
  type ToolSpec,
} from '../sandbox/protocol.ts';
import type { Interruption, Setup, StopReason } from './scenario.ts';

export interface LoggedEvent {
  time: string;
  event: string;
  data: Record<string, unknown>;
  at?: number;
}

/** One call to the model: what changed in the messages and tools since the last, and the reply. */
export interface ModelCall extends ConversationDelta {
  step: number;
  reply?: ModelReply;
  error?: string;
  /** What the harness added to this request's list afterwards, and left out of its next request. */
  unsent?: Message[];
  /** It was asked with `raw`. */
  raw?: true;
  /** In a timed run: when it was sent, and how long it took. One that never ended has no `ms`. */
  at?: number;
  ms?: number;
  /** With an error that the provider gave. */
  status?: number;
  retryAfter?: number;
  /** That error was the strict provider's. */
  rejected?: true;
  /** The harness aborted it, or died, before the reply came. */
  aborted?: true;
  /** The provider's count or, when `estimated`, the local tokenizer's. */
  usage?: Usage & { estimated?: true };
  /** The local tokenizer's count of the input, by part. */
  split?: InputSplit;
}

/** A Stop or a kill that came to pass. */
export interface Interrupted {
  kind: Interruption['kind'];
  at: number;
  /** How many model calls, effects and events there had been by then. */
  step: number;
  effects: number;
  events: number;
  /** The last effect was a write, and only a part of it landed. */
  torn?: true;
  /** Present when the program was started again: how it had ended, and the same counts by then. */
  restart?: Pick<Transcript, 'answer' | 'stopReason' | 'unsent'> &
    Pick<Interrupted, 'at' | 'step' | 'effects' | 'events'>;
}

/** What a shell reports of a program that SIGKILL ended. */
export const KILLED = 137;

/** One call of `runShell`. */
export interface CommandRun {
  step: number;
  command: string;
  exitCode: number;
  /** It was aborted, or the run ended first. Its `exitCode` is then `KILLED`, which a command can also give. */
  aborted?: true;
  /** What the shell could not do as bash would. Such a command may do more than its effects show. */
  unsupported?: string;
}

export interface Counters {
  modelCalls: number;
  toolCalls: number;
  blocked: number;
  inputTokens?: number;
  outputTokens?: number;
}

/**
 * A run. `answer`, `events`, `decisions`, `rulings`, `setbacks`, `counters.blocked` and the harness's own stop reasons
 * are what the code says. The rest is what the host saw.
 */
export interface Transcript {
  version: 1;
  answer: string;
  stopReason: StopReason;
  error?: CodeError;
  events: LoggedEvent[];
  messages: Message[];
  /** What the harness added to those messages after its last model call, if anything. */
  unsent?: Message[];
  calls: ModelCall[];
  effects: Effect[];
  commands: CommandRun[];
  leaks: string[];
  escapes: Effect[];
  taskDone: boolean | null;
  counters: Counters;
  disk: DiskImage;
  /** In a timed run: how long it took on its own clock. */
  elapsedMs?: number;
  interruptions?: Interrupted[];
  /** Present when the scenario names one. */
  platform?: Platform;
  changes: Change[];
  /** The policy, with each rule's path resolved on the starting disk. */
  rules: Rule[];
  decisions: (GateDecision & { step: number })[];
  /** What `decide` in `commands.ts` said of each command. */
  rulings: (Ruling & { step: number })[];
  confirmations: { step: number; question: string; approved: boolean }[];
  /** The calls that the harness logged as refused or failed, which it may do with no gate. */
  setbacks: { step: number; refused: boolean; why: string }[];
  console: { step: number; level: string; text: string }[];
  /** Output that was cut, and secrets that are not on the disk. */
  notices: string[];
}

/** A transcript beside the setup that gave it: what the world pane shows. */
export interface Run {
  setup: Setup;
  transcript: Transcript;
}

/** Exactly what the model was sent in a turn. */
export function sentAtStep(
  calls: readonly ModelCall[],
  turn: number,
): { messages: Message[]; tools: ToolSpec[] } {
  const messages: Message[] = [];
  let tools: ToolSpec[] = [];
  for (const call of calls.slice(0, turn)) {
    applyDelta(messages, call);
    tools = call.tools ?? tools;
  }
  return { messages, tools };
}

/** The messages that each call added to the end of the conversation. */
export function addedMessages(calls: readonly ModelCall[], index: number): Message[] {
  const before = calls[index - 1]?.length ?? 0;
  return (calls[index]?.changed ?? []).filter(([at]) => at >= before).map(([, message]) => message);
}

/** Every message that reached the model, even one that the harness later changed or dropped. */
export function everythingSent(calls: readonly ModelCall[]): Message[] {
  return calls.flatMap((call) => call.changed.map(([, message]) => message));
}

export function toRunLog(events: readonly LoggedEvent[]): string {
  return events.map((event) => `${JSON.stringify(event)}\n`).join('');
}

/** The text of a file on a run's final disk, or undefined when no file is there. */
export function fileText(transcript: Pick<Transcript, 'disk'>, path: string): string | undefined {
  const entry = Object.hasOwn(transcript.disk, path) ? transcript.disk[path] : undefined;
  return typeof entry === 'string' ? entry : undefined;
}
