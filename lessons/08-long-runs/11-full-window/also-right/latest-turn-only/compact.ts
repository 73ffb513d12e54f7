import type { Message } from './host.ts';
import { tokensOf } from './window.ts';

export async function compact(
  messages: Message[],
  room: number,
  summarize: (old: Message[]) => Promise<string>,
): Promise<Message[]> {
  const latest = messages.slice(messages.findLastIndex(({ role }) => role !== 'tool'));
  const content = await summarize(messages);
  return [messages[0], { role: 'user', content }, ...(tokensOf(latest) > room ? [] : latest)];
}
