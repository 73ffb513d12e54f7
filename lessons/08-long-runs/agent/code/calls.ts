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
