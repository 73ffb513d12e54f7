import { answerCalls } from './calls.ts';
import type { Message } from './host.ts';
import type { Heard } from './reply.ts';

/** Never looks at `cutOff`. */
export async function takeTurn({ message, calls, answer }: Heard, add: (message: Message) => void) {
  add(message);
  await answerCalls(calls, add);
  return answer;
}
