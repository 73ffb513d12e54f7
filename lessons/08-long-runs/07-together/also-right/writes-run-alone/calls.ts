import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool, writes } from './tools.ts';

const answer = (call: Call) =>
  callTool(call).then(
    (text) => resultFor(call, text),
    (error) => resultFor(call, String(error), true),
  );

export async function answerCalls(calls: Call[], add: (result: Message) => void): Promise<void> {
  const groups: Call[][] = [];
  for (const call of calls) {
    const last = groups.at(-1);
    if (last && last.length < 4 && ![call, ...last].some(writes)) last.push(call);
    else groups.push([call]);
  }
  for (const group of groups)
    for (const result of await Promise.all(group.map(answer))) add(result);
}
