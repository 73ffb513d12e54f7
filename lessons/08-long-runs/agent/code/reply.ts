import { afterReasoning } from './after-reasoning.ts';
import type { Call, Message, RawReply } from './host.ts';

/** A reply of any kind, in one shape. */
export interface Heard {
  /** The reply, as it goes into the conversation. */
  message: Message;
  /** None, one or several. Each has an id of its own. */
  calls: Call[];
  /** The final answer, when there are no calls. */
  answer?: string;
  /** It ended at the token limit. */
  cutOff: boolean;
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function callsOf(reply: Record<string, unknown>): Call[] {
  if (reply.action === 'finish') return [];
  const calls = [reply.calls ?? reply].flat() as Call[];
  return calls.every((call) => typeof call?.tool === 'string') ? calls : [];
}

function withIds(calls: Call[]): Call[] {
  const taken = new Set<string>();
  return calls.map(({ tool, args, id }) => {
    while (typeof id !== 'string' || id === '' || taken.has(id))
      id = `call_${Math.random().toString(36).slice(2, 10)}`;
    taken.add(id);
    return { tool, args, id };
  });
}

/** Prose is an answer. Text that sets out to be JSON must be a reply. */
function fieldsOf(raw: string | RawReply): Record<string, unknown> {
  if (typeof raw !== 'string') return { ...raw };
  const text = afterReasoning(raw) as string;
  return /^\s*(\{|\[\s*\{)/.test(text)
    ? parse(text)
    : { action: 'finish', text };
}

/** Undefined for a whole reply with no answer and no call in it. */
export function readReply(raw: string | RawReply): Heard | undefined {
  const fields = fieldsOf(raw);
  const calls = withIds(callsOf(fields));
  const said = typeof fields.text === 'string' ? fields.text : '';
  const text = afterReasoning(said) as string;
  const cutOff = fields.cutOff === true;
  const isAnswer = fields.action === 'finish' && text.trim() !== '';
  if (calls.length === 0 && !isAnswer && !cutOff) return undefined;

  const body =
    calls.length === 1
      ? { action: 'tool', ...calls[0] }
      : calls.length > 1
        ? { action: 'tools', calls }
        : { action: 'finish' };
  const content = JSON.stringify({
    ...body,
    ...(text && { text }),
    ...(cutOff && { cutOff }),
  });
  const answer = calls.length === 0 ? text : undefined;
  return { message: { role: 'assistant', content }, calls, answer, cutOff };
}

/** The calls that a message makes. Only the model's messages make any. */
export function callsIn(message: Message | undefined): Call[] {
  if (message?.role !== 'assistant') return [];
  return callsOf(parse(message.content));
}

/** The final answer, if this message is one. */
export function answerIn(message: Message | undefined): string | undefined {
  if (message?.role !== 'assistant') return undefined;
  const { action, text, cutOff } = parse(message.content);
  return action === 'finish' && !cutOff ? String(text) : undefined;
}

/** The message that answers a call. */
export function resultFor(
  { tool, id }: Call,
  content: string,
  isError = false,
): Message {
  return { role: 'tool', name: tool, callId: id, content, isError };
}
