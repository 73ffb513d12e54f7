import { limits } from './config.ts';
import { stop, type Emit } from './events.ts';
import { askModel, type Message, type Result } from './host.ts';
import type { Library } from './library.ts';
import { parseReply } from './parse.ts';
import { SYSTEM_PROMPT, UNREADABLE } from './prompts.ts';
import { tools, useTool } from './tools.ts';

export async function runLoop(
  task: string,
  library: Library,
  emit: Emit,
): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];
  const usedIds = new Set<string>();
  let toolCalls = 0;
  emit('start', { task });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const reply = parseReply(await askModel(messages, tools));
    emit('model_reply', { step, reply });
    if (reply.action === 'finish') {
      emit('finish', { step });
      return { answer: reply.text, stopReason: 'finished' };
    }
    if (reply.action === 'unreadable') {
      messages.push({ role: 'assistant', content: reply.text });
      messages.push({ role: 'user', content: UNREADABLE });
      continue;
    }

    // A call with no id is allowed, and repeats nothing.
    if (reply.id) {
      if (usedIds.has(reply.id)) return stop('duplicate_call_id', emit);
      usedIds.add(reply.id);
    }
    // Refused calls count too, or guessing would be free.
    if (toolCalls >= (limits.maxToolCalls ?? Infinity))
      return stop('budget', emit);
    toolCalls++;

    const result = useTool(library, reply, step, emit);
    messages.push({ role: 'assistant', content: JSON.stringify(reply) });
    messages.push({
      role: 'tool',
      name: reply.tool,
      callId: reply.id,
      ...result,
    });
  }
  return stop('step_limit', emit);
}
