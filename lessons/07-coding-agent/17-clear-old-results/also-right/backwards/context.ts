import type { Message } from './host.ts';

const CLEARED = '[Old result cleared.]';

/** The conversation to send: all but the last `keep` tool results give way to a short note. */
export function clearOldResults(messages: Message[], keep: number): Message[] {
  const copy = structuredClone(messages);
  const newestFirst = copy.filter(({ role }) => role === 'tool').reverse();
  for (const result of newestFirst.slice(keep)) {
    if (result.content.length > CLEARED.length) result.content = CLEARED;
  }
  return copy;
}
