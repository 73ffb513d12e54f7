import { createHash } from 'node:crypto';
import { stop, type Emit } from './events.ts';
import { askModel, type Message, type Result } from './host.ts';
import type { Library } from './library.ts';
import { parseReply } from './parse.ts';
import { SYSTEM_PROMPT, UNREADABLE } from './prompts.ts';
import { tools, useTool } from './tools.ts';

/** Keeps digests, since a model decides how long an id is. */
class Ledger {
  #digests = new Set<string>();

  claim(id?: string): boolean {
    if (id == null) return true;
    const { size } = this.#digests;
    return this.#digests.add(createHash('sha256').update(id).digest('base64url')).size > size;
  }
}

export async function runLoop(task: string, library: Library, emit: Emit): Promise<Result> {
  const ledger = new Ledger();
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];
  emit('start', { task });

  for (let step = 1; ; step++) {
    const reply = await askModel(messages, tools).then(parseReply);
    emit('model_reply', { step, reply });
    switch (reply.action) {
      case 'finish':
        emit('finish', { step });
        return { answer: reply.text, stopReason: 'finished' };
      case 'unreadable':
        messages.push(
          { role: 'assistant', content: reply.text },
          { role: 'user', content: UNREADABLE },
        );
        break;
      default:
        if (!ledger.claim(reply.id)) return stop('duplicate_call_id', emit);
        messages.push(
          { role: 'assistant', content: JSON.stringify(reply) },
          {
            role: 'tool',
            name: reply.tool,
            callId: reply.id,
            ...useTool(library, reply, step, emit),
          },
        );
    }
  }
}
