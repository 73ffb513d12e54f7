import type { Message } from './host.ts';
import { openSession } from './session.ts';

/** The conversation, kept in memory and in the session. */
export interface History {
  messages: Message[];
  add(message: Message): void;
  /** After a compaction, these are the whole conversation. */
  replace(messages: Message[]): void;
}

type Entry = Message | { compacted: Message[] };

/** `opening` is the system prompt and the task, which are not saved. */
export function openHistory(task: string, opening: Message[]): History {
  const session = openSession(task);
  let messages = [...opening];
  for (const entry of session.saved as Entry[]) {
    if ('compacted' in entry) messages = entry.compacted;
    else messages.push(entry);
  }
  return {
    messages,
    add(message) {
      session.save(message);
      this.messages.push(message);
    },
    replace(compacted) {
      // One entry, so that a kill leaves all of it or none.
      session.save({ compacted });
      this.messages = compacted;
    },
  };
}
