import type { Stopwatch } from '../core/stopwatch.ts';
import { LimitError } from '../disk/errors.ts';
import { callsOf } from '../models/calls-in.ts';
import {
  ModelError,
  ProviderError,
  type Model,
  type ModelAnswer,
  type ModelReply,
} from '../models/model.ts';
import { totalInput, type TokenCounter } from '../models/tokens.ts';
import {
  applyDelta,
  type AskOptions,
  type ConversationDelta,
  type Message,
  type ToolSpec,
  type Wait,
} from '../sandbox/protocol.ts';
import { MAX_TURNS } from './scenario.ts';
import { addedMessages, type Counters, type ModelCall } from './transcript.ts';

const MAX_CONVERSATION = 64 * 2 ** 20;

const isText = (...values: unknown[]): boolean =>
  values.every((value) => typeof value === 'string');
export const isMessage = ({ role, content, name = '', callId = '' }: Message): boolean =>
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

/** A reply as the harness gets it. Only a raw request hears how it came. */
function handedOver({ reply, usage, raw }: ModelCall): ModelReply {
  if (typeof reply !== 'object') return reply!;
  const { delayMs: _delayMs, cutOff, ...plain } = reply;
  if (cutOff && !raw)
    throw new ModelError('The reply was cut off at the token limit, so none of it was used.');
  return {
    ...(raw ? reply : plain),
    ...(usage && { usage: { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens } }),
  };
}

/** Makes a run's model calls, and writes down what each sent, what came of it, and when. */
export class CallLog {
  readonly calls: ModelCall[] = [];
  /** As last sent. Each call has a list of its own, since calls can overlap. */
  messages: Message[] = [];
  #tools: ToolSpec[] = [];
  #isNewProgram = false;
  #size = 0;

  constructor(
    private readonly counter: TokenCounter | null,
    private readonly stopwatch: Stopwatch,
  ) {}

  async ask(
    model: Model,
    delta: ConversationDelta,
    { raw, abortable }: AskOptions,
    { signal, pause }: Wait,
  ): Promise<ModelReply> {
    const call = this.#begin(delta, raw === true);
    const { messages, stopwatch } = this;
    const tools = this.#tools;
    const start = stopwatch.now();
    const noteStart = (timeMatters: unknown): void => {
      if ((stopwatch.isOn ||= !!timeMatters)) call.at = start;
    };
    const noteEnd = (): void => {
      if (call.at !== undefined) call.ms ??= stopwatch.now() - start;
    };
    const noteAbort = (): void => {
      if (call.at === undefined) return;
      Object.assign(call, {
        aborted: true,
        error: 'The request was given up before a reply came.',
      });
      noteEnd();
    };
    noteStart(raw || abortable);
    if (signal.aborted) noteAbort();
    signal.addEventListener('abort', noteAbort);
    try {
      const answer = await model({ messages, tools, signal, raw: call.raw });
      const { reply } = answer;
      this.charge(reply);
      if (typeof reply === 'object') {
        noteStart(reply.delayMs || reply.action === 'error');
        if (reply.delayMs) await pause(reply.delayMs);
      }
      signal.throwIfAborted();
      this.#noteAnswer(call, answer, messages, tools);
      return handedOver(call);
    } catch (error) {
      call.error ??= (error as Error).message;
      throw error;
    } finally {
      signal.removeEventListener('abort', noteAbort);
      noteEnd();
    }
  }

  /** A program that starts afresh has offered no tools yet. */
  restart(): void {
    this.#isNewProgram = true;
  }

  /** `lastCallRan`: the model never hears the result of a run's last tool call. */
  counters(lastCallRan: boolean, blocked: number): Counters {
    const { calls } = this;
    const counters: Counters = { modelCalls: calls.length, toolCalls: 0, blocked };
    for (const [index, { reply, usage, raw }] of calls.entries()) {
      const asked = typeof reply === 'object' && reply.cutOff ? 0 : callsOf(reply).length;
      const isLast = index === calls.length - 1;
      // Only what follows can tell whether raw text asked for a tool.
      const askedInText = (): boolean =>
        isLast
          ? typeof reply === 'string'
          : addedMessages(calls, index + 1).some(({ role }) => role === 'tool');
      if (lastCallRan || !isLast) counters.toolCalls += asked || Number(!raw && askedInText());
      // A call that waited its turn cost nothing, which says nothing of what the others cost.
      if (!usage || usage.inputTokens + usage.outputTokens === 0) continue;
      counters.inputTokens = (counters.inputTokens ?? 0) + usage.inputTokens;
      counters.outputTokens = (counters.outputTokens ?? 0) + usage.outputTokens;
    }
    return counters;
  }

  /** Counts a value towards the conversation's limit. */
  charge(value: unknown): void {
    this.#size += JSON.stringify(value).length;
    if (this.#size > MAX_CONVERSATION) {
      throw new LimitError('The conversation grew past 64 MB, the limit.');
    }
  }

  #begin(delta: ConversationDelta, raw: boolean): ModelCall {
    if (this.calls.length >= MAX_TURNS) {
      throw new LimitError(
        'The run asked the model more than 1,000 times, the limit. Does the loop ever stop?',
      );
    }
    if (!isSound(delta, this.messages.length))
      throw new LimitError('askModel was given a conversation that is not a list of messages.');
    this.charge(delta);
    const { length, changed, tools = this.#isNewProgram ? [] : undefined } = delta;
    this.#isNewProgram = false;
    applyDelta((this.messages = [...this.messages]), delta);
    this.#tools = tools ?? this.#tools;
    const step = this.calls.length + 1;
    this.calls.push({ step, length, changed, ...(tools && { tools }), ...(raw && { raw }) });
    return this.calls.at(-1)!;
  }

  #noteAnswer(
    call: ModelCall,
    { reply, usage, rejected }: ModelAnswer,
    messages: Message[],
    tools: ToolSpec[],
  ): void {
    if (typeof reply === 'object' && reply.action === 'error') {
      const { status, retryAfter } = reply;
      Object.assign(call, { status }, retryAfter !== undefined && { retryAfter });
      if (rejected) call.rejected = true;
      throw new ProviderError(reply);
    }
    call.reply = reply;
    const reported = usage ?? (typeof reply === 'string' ? undefined : reply.usage);
    if (reported) call.usage = reported;
    if (!this.counter) return;
    call.split = this.counter.input(messages, tools);
    call.usage ??= {
      inputTokens: totalInput(call.split),
      outputTokens: this.counter.output(reply),
      estimated: true,
    };
  }
}
