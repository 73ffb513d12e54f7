import { limits } from './config.ts';
import { stop, type Emit } from './events.ts';
import { askModel, type Message, type Result } from './host.ts';
import type { Library } from './library.ts';
import { parseReply } from './parse.ts';
import { SYSTEM_PROMPT, UNREADABLE } from './prompts.ts';
import { tools, useTool } from './tools.ts';

class Budget {
  spent = 0;
  readonly #most: number;

  constructor(most = Number.POSITIVE_INFINITY) {
    this.#most = most;
  }

  take(): boolean {
    return ++this.spent <= this.#most;
  }
}

export async function runLoop(task: string, library: Library, emit: Emit): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];
  const [steps, calls] = [new Budget(limits.maxSteps), new Budget(limits.maxToolCalls)];
  const usedIds: string[] = [];
  emit('start', { task });

  while (steps.take()) {
    const { spent: step } = steps;
    const reply = parseReply(await askModel(messages, tools));
    emit('model_reply', { step, reply });
    if (reply.action === 'finish') {
      emit('finish', { step });
      return { answer: reply.text, stopReason: 'finished' };
    }
    if (reply.action === 'unreadable') {
      messages.push(
        { role: 'assistant', content: reply.text },
        { role: 'user', content: UNREADABLE },
      );
      continue;
    }

    if (!calls.take()) return stop('budget', emit);
    if (reply.id && usedIds.includes(reply.id)) return stop('duplicate_call_id', emit);
    if (reply.id) usedIds.push(reply.id);

    messages.push(
      { role: 'assistant', content: JSON.stringify(reply) },
      { role: 'tool', name: reply.tool, callId: reply.id, ...useTool(library, reply, step, emit) },
    );
  }
  return stop('step_limit', emit);
}
