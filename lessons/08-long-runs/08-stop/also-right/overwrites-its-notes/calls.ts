import { stopSignal, type Call, type Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool, fileOf, writes } from './tools.ts';

export async function answerCalls(calls: Call[], add: (result: Message) => void): Promise<void> {
  // At every moment, this holds what would be true if Stop came now.
  const notes = calls.map((call) => resultFor(call, 'CANCELLED before it began.', true));
  const ends: Promise<void>[] = [];
  const play = async (call: Call, at: number): Promise<void> => {
    for (const [earlier, other] of calls.slice(0, at).entries())
      if (fileOf(other) === fileOf(call) && [other, call].some(writes)) await ends[earlier];
    if (stopSignal().aborted) return;
    notes[at] = resultFor(call, 'INTERRUPTED, with an unknown outcome.', true);
    try {
      notes[at] = resultFor(call, await callTool(call));
    } catch (error) {
      if (!stopSignal().aborted) notes[at] = resultFor(call, `${error}`, true);
    }
  };
  calls.forEach((call, at) => ends.push(play(call, at)));
  await Promise.all(ends);
  for (const note of notes) add(note);
}
