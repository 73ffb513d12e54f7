import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool, fileOf, writes } from './tools.ts';

const clash = (a: Call, b: Call) => fileOf(a) === fileOf(b) && (writes(a) || writes(b));

export async function answerCalls(calls: Call[], add: (result: Message) => void): Promise<void> {
  const runs: Promise<string>[] = [];
  for (const call of calls) {
    const inTheWay = runs.filter((_, earlier) => clash(calls[earlier], call));
    runs.push(Promise.allSettled(inTheWay).then(() => callTool(call)));
  }
  for (const [at, outcome] of (await Promise.allSettled(runs)).entries())
    add(
      outcome.status === 'fulfilled'
        ? resultFor(calls[at], outcome.value)
        : resultFor(calls[at], outcome.reason.message, true),
    );
}
