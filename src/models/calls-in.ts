import type { Call, Message, ModelReply } from './model.ts';

/** The tool calls of a reply: none, one or several. */
export function callsOf(reply: ModelReply | undefined): Call[] {
  if (typeof reply !== 'object' || reply.action === 'finish') return [];
  return reply.action === 'tools' ? reply.calls : [reply];
}

const isCall = (value: unknown): value is Call => typeof (value as Call)?.tool === 'string';

/** The calls in an assistant message, whose content is the reply as JSON, or just its calls. */
export function callsIn({ role, content }: Message): Call[] {
  if (role !== 'assistant') return [];
  try {
    const reply = JSON.parse(content) as { calls?: unknown } | null;
    return [reply?.calls ?? reply].flat().filter(isCall);
  } catch {
    return [];
  }
}
