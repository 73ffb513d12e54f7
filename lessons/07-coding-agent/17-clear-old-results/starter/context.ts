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
  return messages;
}
