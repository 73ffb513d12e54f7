import type { Message } from './host.ts';

const CLEARED = '[Old result cleared.]';

/**
 * The conversation to send: all but the last `keep` tool results give way
 * to a short note.
 */
export function clearOldResults(
  messages: Message[],
  keep: number,
): Message[] {
  let later = messages.filter(({ role }) => role === 'tool').length;
  return messages.map((message) => {
    if (message.role !== 'tool') return message;
    later--;
    if (later < keep || message.content.length <= CLEARED.length)
      return message;
    // The message itself stays: a provider rejects a tool call that has no
    // result.
    return { ...message, content: CLEARED };
  });
}
