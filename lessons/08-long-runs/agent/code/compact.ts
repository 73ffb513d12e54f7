import { Halt } from './ending.ts';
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
  const [system, task, ...rest] = messages;
  const start = startOfRecent(rest, room);
  const old = rest.slice(0, start);
  if (old.length === 0)
    throw new Halt('window_full', 'The task alone fills the window.');
  const summary: Message = {
    role: 'user',
    content: `Summary of the work so far:\n${await summarize(old)}`,
  };
  if (tokensOf([summary]) > tokensOf(old) * 0.8)
    throw new Halt('window_full', 'A summary saves too little.');
  return [system, task, summary, ...rest.slice(start)];
}
