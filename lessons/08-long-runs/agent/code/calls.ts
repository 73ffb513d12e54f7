import { stopSignal, type Call, type Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool, fileOf, writes } from './tools.ts';

const CANCELLED = 'CANCELLED: the run was stopped, and this did not run.';
const INTERRUPTED =
  'INTERRUPTED: the run was stopped midway. This may have had effects.';

async function answer(call: Call): Promise<Message> {
  if (stopSignal().aborted) return resultFor(call, CANCELLED, true);
  try {
    return resultFor(call, await callTool(call));
  } catch (error) {
    if (stopSignal().aborted) return resultFor(call, INTERRUPTED, true);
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
