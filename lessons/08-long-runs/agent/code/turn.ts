import { answerCalls } from './calls.ts';
import type { Message } from './host.ts';
import type { Heard } from './reply.ts';

const CUT_OFF =
  'Your reply was cut off, so none of it was used. Send it in parts.';

/** Acts on one reply. Gives the final answer, or undefined to go on. */
export async function takeTurn(
  reply: Heard,
  add: (message: Message) => void,
): Promise<string | undefined> {
  if (reply.cutOff) {
    add({ role: 'user', content: CUT_OFF });
    return undefined;
  }
  // The reply is saved first, so that no call runs without a record.
  add(reply.message);
  if (reply.calls.length > 0) await answerCalls(reply.calls, add);
  return reply.answer;
}
