import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool } from './tools.ts';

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
  for (const call of calls) add(await answer(call));
}
