import { Halt } from './ending.ts';
import type { Message } from './host.ts';
import { tokensOf } from './window.ts';

/** A shorter conversation to go on with. */
export async function compact(
  messages: Message[],
  room: number,
  summarize: (old: Message[]) => Promise<string>,
): Promise<Message[]> {
  throw new Halt('window_full', 'The conversation is too long.');
}
