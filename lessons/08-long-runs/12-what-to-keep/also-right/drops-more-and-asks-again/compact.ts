import { Halt } from './ending.ts';
import type { Message } from './host.ts';
import { tokensOf } from './window.ts';

export async function compact(
  messages: Message[],
  room: number,
  summarize: (old: Message[]) => Promise<string>,
): Promise<Message[]> {
  const starts = [...messages.keys()].filter((at) => at > 2 && messages[at].role !== 'tool');
  const fitting = starts.filter((at) => tokensOf(messages.slice(at)) <= room);
  const cuts = new Set([fitting[0], fitting.at(-1)].map((cut) => cut ?? messages.length));
  for (const cut of messages.length > 2 ? cuts : []) {
    const old = messages.slice(2, cut);
    const note: Message = { role: 'user', content: `<summary>${await summarize(old)}</summary>` };
    if (tokensOf([note]) < tokensOf(old) * 0.9) return messages.toSpliced(2, old.length, note);
  }
  throw new Halt('window_full', 'Compaction does not help.');
}
