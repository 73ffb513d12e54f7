import type { Message } from './host.ts';
import { openSession } from './session.ts';

/** The conversation, kept in memory and in the session. */
export interface History {
  messages: Message[];
  add(message: Message): void;
  /** After a compaction, these are the whole conversation. */
  replace(messages: Message[]): void;
}

/** `opening` is the system prompt and the task, which are not saved. */
export function openHistory(task: string, opening: Message[]): History {
  const session = openSession(task);
  return {
    messages: [...opening, ...(session.saved as Message[])],
    add(message) {
      session.save(message);
      this.messages.push(message);
    },
    replace(compacted) {
      this.messages = compacted;
    },
  };
}
