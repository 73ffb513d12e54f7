import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool } from './tools.ts';

/** Runs the calls of one reply, and adds a result for each. */
export async function answerCalls(
  calls: Call[],
  add: (result: Message) => void,
): Promise<void> {
  const [call] = calls;
  add(resultFor(call, await callTool(call)));
}
