import { Halt } from './ending.ts';
import type { Message } from './host.ts';
import { tokensOf } from './window.ts';

export async function compact(
  messages: Message[],
  room: number,
  summarize: (old: Message[]) => Promise<string>,
): Promise<Message[]> {
  if (messages.length > 2) {
    const latest = messages.slice(messages.findLastIndex(({ role }) => role !== 'tool'));
    const kept = tokensOf(latest) > room ? [] : latest;
    const summary: Message = { role: 'user', content: await summarize(messages) };
    const shorter = [messages[0], messages[1], summary, ...kept];
    if (tokensOf(messages) - tokensOf(shorter) >= tokensOf([summary])) return shorter;
  }
  throw new Halt('window_full', 'There is no more room to be had.');
}
