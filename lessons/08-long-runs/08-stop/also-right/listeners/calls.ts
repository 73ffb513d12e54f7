import { stopSignal, type Call, type Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool, writes } from './tools.ts';

const answer = (call: Call) =>
  callTool(call).then(
    (text) => resultFor(call, text),
    (error) =>
      resultFor(call, error.name === 'AbortError' ? 'INTERRUPTED. Check.' : String(error), true),
  );

export async function answerCalls(calls: Call[], add: (result: Message) => void): Promise<void> {
  const left = [...calls];
  while (left.length > 0 && !stopSignal().aborted) {
    const write = left.findIndex(writes);
    const group = left.splice(0, write < 0 ? left.length : Math.max(1, write));
    for (const result of await Promise.all(group.map(answer))) add(result);
  }
  for (const call of left) add(resultFor(call, 'CANCELLED', true));
}
