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
  // For each file: its last write so far, and all its calls so far.
  const lastWrite = new Map<unknown, Promise<unknown>>();
  const everything = new Map<unknown, Promise<unknown>>();
  const results = calls.map((call) => {
    const file = fileOf(call);
    const inTheWay = (writes(call) ? everything : lastWrite).get(file);
    const result = Promise.resolve(inTheWay).then(() => answer(call));
    everything.set(file, Promise.all([everything.get(file), result]));
    if (writes(call)) lastWrite.set(file, result);
    return result;
  });
  for (const result of results) add(await result);
}
