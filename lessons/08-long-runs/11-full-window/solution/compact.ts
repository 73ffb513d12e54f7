import type { Message } from './host.ts';
import { tokensOf } from './window.ts';

/** Where the latest whole turns start that fit into `room` tokens. */
function startOfRecent(messages: Message[], room: number): number {
  let start = messages.length;
  while (start > 0 && (room -= tokensOf([messages[start - 1]])) >= 0)
    start--;
  // A result may not stay without its call.
  while (messages[start]?.role === 'tool') start++;
  return start;
}

/** A shorter conversation to go on with. */
export async function compact(
  messages: Message[],
  room: number,
  summarize: (old: Message[]) => Promise<string>,
): Promise<Message[]> {
  const [system, ...rest] = messages;
  const start = startOfRecent(rest, room);
  const old = rest.slice(0, start);
  const summary: Message = {
    role: 'user',
    content: `Summary of the work so far:\n${await summarize(old)}`,
  };
  return [system, summary, ...rest.slice(start)];
}
