import type { Message } from './host.ts';

const CLEARED = '[Old result cleared.]';

/** The conversation to send: all but the last `keep` tool results give way to a short note. */
export function clearOldResults(messages: Message[], keep: number): Message[] {
  return messages.map((message, index) => {
    const old = message.role === 'tool' && index < messages.length - keep;
    return old && message.content.length > CLEARED.length
      ? { ...message, content: CLEARED }
      : message;
  });
}
