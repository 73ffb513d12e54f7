import { head } from '../core/text.ts';
import { LimitError } from '../disk/errors.ts';
import type { Journal } from '../disk/journal.ts';
import type { Policy } from '../disk/policy.ts';
import type { Model, ModelReply } from '../models/model.ts';
import { totalInput, type TokenCounter } from '../models/tokens.ts';
import {
  applyDelta,
  type ConversationDelta,
  type GateDecision,
  type Message,
  type ToolSpec,
} from '../sandbox/protocol.ts';
import type { Ending } from './ending.ts';
import { MAX_TURNS } from './scenario.ts';
import { addedMessages, type Counters, type ModelCall, type Transcript } from './transcript.ts';

const MAX_OUTPUT = 2 ** 20;
const MAX_CONVERSATION = 64 * 2 ** 20;
// What a record costs beyond its text, so that a flood of empty ones is cut too.
const RECORD_COST = 32;

const SETBACK_EVENTS = ['blocked', 'tool_error', 'format_error'];

type Stream = 'Console' | 'Log' | 'Gate';

const isText = (...values: unknown[]): boolean =>
  values.every((value) => typeof value === 'string');
const isMessage = ({ role, content, name = '', callId = '' }: Message): boolean =>
  isText(role, content, name, callId);

/** The guest builds the delta, and its code can tamper with how that is turned into JSON. */
function isSound({ length, changed, tools = [] }: ConversationDelta, known: number): boolean {
  try {
    const added = new Set(changed.map(([index]) => index).filter((index) => index >= known));
    const inRange = changed.every(
      ([index]) => Number.isInteger(index) && index >= 0 && index < length,
    );
    return (
      inRange &&
      added.size === Math.max(0, length - known) &&
      changed.every(([, message]) => isMessage(message)) &&
      tools.every(({ name }) => isText(name))
    );
  } catch {
    return false;
  }
}

/** Writes down what passes between a harness and the world, within the host's ceilings. */
export class Recorder {
  readonly messages: Message[] = [];
  readonly calls: ModelCall[] = [];
  readonly events: Transcript['events'] = [];
  readonly decisions: Transcript['decisions'] = [];
  readonly confirmations: Transcript['confirmations'] = [];
  readonly setbacks: Transcript['setbacks'] = [];
  readonly console: Transcript['console'] = [];
  readonly notices: string[] = [];
  #tools: ToolSpec[] = [];
  #unsent: Message[] = [];
  #conversationSize = 0;
  #blocked = 0;
  readonly #used: Record<Stream, number> = { Console: 0, Log: 0, Gate: 0 };
  readonly #counter: TokenCounter | null;

  constructor(counter: TokenCounter | null) {
    this.#counter = counter;
  }

  get turn(): number {
    return this.calls.length;
  }

  async ask(model: Model, delta: ConversationDelta, signal: AbortSignal): Promise<ModelReply> {
    if (this.turn >= MAX_TURNS) {
      throw new LimitError(
        'The run asked the model more than 1,000 times, the limit. Does the loop ever stop?',
      );
    }
    if (!isSound(delta, this.messages.length))
      throw new LimitError('askModel was given a conversation that is not a list of messages.');
    this.#chargeConversation(delta);
    applyDelta(this.messages, delta);
    this.#tools = delta.tools ?? this.#tools;
    const call: ModelCall = { step: this.turn + 1, ...delta };
    this.calls.push(call);
    try {
      const { reply, usage } = await model({
        messages: this.messages,
        tools: this.#tools,
        delta,
        signal,
      });
      this.#chargeConversation(reply);
      call.reply = reply;
      this.#measure(call, reply, usage ?? (typeof reply === 'string' ? undefined : reply.usage));
      if (typeof reply === 'string' || !call.usage) return reply;
      return {
        ...reply,
        usage: { inputTokens: call.usage.inputTokens, outputTokens: call.usage.outputTokens },
      };
    } catch (error) {
      call.error = (error as Error).message;
      throw error;
    }
  }

  log(event: string, data: Record<string, unknown>): void {
    if (event === 'blocked') this.#blocked++;
    if (!this.#fits('Log', event.length + JSON.stringify(data).length)) return;
    this.events.push({ time: new Date().toISOString(), event, data });
    if (!SETBACK_EVENTS.includes(event)) return;
    const why = typeof data?.why === 'string' ? data.why : '';
    this.setbacks.push({ step: this.turn, refused: event === 'blocked', why });
  }

  leftUnsent(messages: Message[]): void {
    if (Array.isArray(messages)) this.#unsent = messages.filter((each) => each && isMessage(each));
  }

  print(level: string, text: string): void {
    const room = Math.max(0, MAX_OUTPUT - this.#used.Console);
    if (this.#fits('Console', text.length) || room > 0) {
      this.console.push({ step: this.turn, level: String(level), text: head(text, room) });
    }
  }

  decided({ op, path, allowed, detail, crashed, follow }: GateDecision): void {
    const decision = { op, path: String(path), allowed, detail: String(detail) };
    if (!this.#fits('Gate', decision.path.length + decision.detail.length)) return;
    this.decisions.push({
      step: this.turn,
      ...decision,
      ...(crashed === true && { crashed }),
      ...(follow === false && { follow }),
    });
  }

  confirmed(question: string, approved: boolean): boolean {
    this.#chargeConversation(question);
    if (this.confirmations.length >= MAX_TURNS) {
      throw new LimitError('The run asked for confirmation more than 1,000 times, the limit.');
    }
    this.confirmations.push({ step: this.turn, question, approved });
    return approved;
  }

  transcript(
    ending: Ending,
    { effects, changes }: Journal,
    policy: Policy,
  ): Omit<Transcript, 'leaks' | 'taskDone' | 'disk'> {
    const { messages, calls, events, decisions, confirmations, setbacks, console, notices } = this;
    const { stopReason } = ending;
    const lastCallRan =
      stopReason === 'step_limit' ||
      (effects.at(-1)?.step === calls.length && stopReason !== 'finished');
    const modelError = stopReason === 'model_error' && calls.at(-1)?.error;
    return {
      version: 1,
      ...ending,
      ...(modelError && { error: { message: modelError } }),
      events,
      messages,
      ...(this.#unsent.length > 0 && { unsent: this.#unsent }),
      calls,
      effects,
      escapes: policy.escapesIn({ effects, changes }),
      counters: this.#counters(lastCallRan),
      changes,
      rules: [...policy.rules],
      decisions,
      confirmations,
      setbacks,
      console,
      notices,
    };
  }

  /** `lastCallRan`: the model never hears the result of a run's last tool call. */
  #counters(lastCallRan: boolean): Counters {
    const { calls } = this;
    const toolCalls = calls.filter(({ reply }, index) => {
      const asked = typeof reply === 'object' && reply.action === 'tool';
      if (index === calls.length - 1) return lastCallRan && (asked || typeof reply === 'string');
      return asked || addedMessages(calls, index + 1).some(({ role }) => role === 'tool');
    }).length;
    const counters: Counters = { modelCalls: calls.length, toolCalls, blocked: this.#blocked };
    for (const { usage } of calls) {
      // A call that waited its turn cost nothing, which says nothing of what the others cost.
      if (!usage || usage.inputTokens + usage.outputTokens === 0) continue;
      counters.inputTokens = (counters.inputTokens ?? 0) + usage.inputTokens;
      counters.outputTokens = (counters.outputTokens ?? 0) + usage.outputTokens;
    }
    return counters;
  }

  #measure(call: ModelCall, reply: ModelReply, reported: ModelCall['usage']): void {
    if (reported) call.usage = reported;
    if (!this.#counter) return;
    call.split = this.#counter.input(this.messages, this.#tools);
    call.usage ??= {
      inputTokens: totalInput(call.split),
      outputTokens: this.#counter.output(reply),
      estimated: true,
    };
  }

  #chargeConversation(value: unknown): void {
    this.#conversationSize += JSON.stringify(value).length;
    if (this.#conversationSize > MAX_CONVERSATION) {
      throw new LimitError('The conversation grew past 64 MB, the limit.');
    }
  }

  #fits(stream: Stream, size: number): boolean {
    const before = this.#used[stream];
    this.#used[stream] += size + RECORD_COST;
    if (this.#used[stream] <= MAX_OUTPUT) return true;
    if (before <= MAX_OUTPUT) this.notices.push(`${stream} output was cut at 1 MB, the limit.`);
    return false;
  }
}
