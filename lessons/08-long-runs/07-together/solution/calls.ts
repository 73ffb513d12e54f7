import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool, fileOf, writes } from './tools.ts';

async function answer(call: Call): Promise<Message> {
  try {
    return resultFor(call, await callTool(call));
  } catch (error) {
    return resultFor(call, (error as Error).message, true);
  }
}

/** Runs the calls of one reply, and adds a result for each. */
export async function answerCalls(
  calls: Call[],
  add: (result: Message) => void,
): Promise<void> {
  const files = calls.map(fileOf);
  const results: Promise<Message>[] = [];
  for (const [index, call] of calls.entries()) {
    const inTheWay = results.filter(
      (_, earlier) =>
        files[earlier] === files[index] &&
        (writes(call) || writes(calls[earlier])),
    );
    results.push(Promise.all(inTheWay).then(() => answer(call)));
  }
  for (const result of results) add(await result);
}
