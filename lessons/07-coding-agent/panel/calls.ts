/** A transcript, read as a list of model calls: what each was sent, and what it asked for. */
import {
  totalInput,
  applyDelta,
  addedMessages,
  type InputSplit,
  type Message,
  type ModelCall,
  type Transcript,
} from '#panel';

/** The parts of a call's input, from the bottom of the chart to the top. */
export const PARTS = [
  { key: 'system', label: 'System prompt' },
  { key: 'history', label: 'History' },
  { key: 'toolResults', label: 'Tool results' },
] as const;

export interface Call {
  turn: number;
  /** Which user message it serves, counting from 1. */
  request: number;
  input: number;
  output: number;
  /** Adds up to `input`. */
  split: InputSplit;
  /** Counted by the local tokenizer, not by a provider. */
  estimated: boolean;
  /** The tool that the reply asked for, if any. */
  tool?: string;
  /** The reply in a few words, such as "read_file server.js". */
  action: string;
  /** What the tool gave back, and its place among the messages. */
  result?: { message: Message; index: number };
}

/** A provider gives only a total, so it is shared out as the local tokenizer's count is. */
function fitSplit(split: InputSplit, input: number): InputSplit {
  const scale = input / (totalInput(split) || 1);
  const system = Math.round(split.system * scale);
  const toolResults = Math.min(input - system, Math.round(split.toolResults * scale));
  return { system, history: input - system - toolResults, toolResults };
}

function describeReply({ reply }: ModelCall): Pick<Call, 'tool' | 'action'> {
  if (typeof reply !== 'object') return { action: 'text' };
  if (reply.action === 'finish') return { action: 'answer' };
  if (reply.action === 'tools') return { action: reply.calls.map(({ tool }) => tool).join(', ') };
  const { path, filename } = (reply.args ?? {}) as Record<string, unknown>;
  const target = path ?? filename;
  const place = typeof target === 'string' ? ` ${target.replace(/^workspace\/(?=.)/, '')}` : '';
  return { tool: reply.tool, action: reply.tool + place };
}

function resultOf(calls: ModelCall[], index: number): Call['result'] {
  const added = addedMessages(calls, index + 1);
  const at = added.findIndex(({ role }) => role === 'tool');
  return at === -1 ? undefined : { message: added[at]!, index: calls[index]!.length + at };
}

/** A call that got no reply has no counts, and is left out. */
export function readCalls({ calls }: Transcript): Call[] {
  const messages: Message[] = [];
  return calls.flatMap((call, index) => {
    applyDelta(messages, call);
    const { step: turn, usage, split } = call;
    if (!usage || !split) return [];
    return {
      turn,
      request: messages.filter(({ role }) => role === 'user').length,
      input: usage.inputTokens,
      output: usage.outputTokens,
      split: fitSplit(split, usage.inputTokens),
      estimated: usage.estimated === true,
      ...describeReply(call),
      result: resultOf(calls, index),
    };
  });
}
