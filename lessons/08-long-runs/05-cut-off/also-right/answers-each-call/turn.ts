import { answerCalls } from './calls.ts';
import type { Message } from './host.ts';
import { resultFor, type Heard } from './reply.ts';

export async function takeTurn(
  { message, calls, answer, cutOff }: Heard,
  add: (message: Message) => void,
): Promise<string | undefined> {
  add(message);
  if (!cutOff) return calls.length > 0 ? void (await answerCalls(calls, add)) : answer;
  for (const call of calls) add(resultFor(call, 'Too long. This did not run.', true));
  if (calls.length === 0) add({ role: 'user', content: 'That broke off. Answer more briefly.' });
}
