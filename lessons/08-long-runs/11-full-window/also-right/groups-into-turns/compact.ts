import type { Message } from './host.ts';
import { tokensOf } from './window.ts';

export async function compact(
  messages: Message[],
  room: number,
  summarize: (old: Message[]) => Promise<string>,
): Promise<Message[]> {
  const turns: Message[][] = [];
  for (const message of messages.slice(2)) {
    if (message.role === 'tool') turns.at(-1)!.push(message);
    else turns.push([message]);
  }
  const old: Message[] = [];
  while (tokensOf(turns.flat()) > room) old.push(...turns.shift()!);
  const note: Message = { role: 'user', content: `<summary>${await summarize(old)}</summary>` };
  return [...messages.slice(0, 2), note, ...turns.flat()];
}
