import { answerCalls } from './calls.ts';
import type { Message } from './host.ts';
import type { Heard } from './reply.ts';

/** Acts on one reply. Gives the final answer, or undefined to go on. */
export async function takeTurn(
  reply: Heard,
  add: (message: Message) => void,
): Promise<string | undefined> {
  // The reply is saved first, so that no call runs without a record.
  add(reply.message);
  if (reply.calls.length > 0) await answerCalls(reply.calls, add);
  return reply.answer;
}
