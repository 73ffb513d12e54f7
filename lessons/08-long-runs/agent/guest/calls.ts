import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool } from './tools.ts';

/** Starts every call at once, whatever it touches. */
export async function answerCalls(calls: Call[], add: (result: Message) => void): Promise<void> {
  const results = calls.map((call) =>
    callTool(call).then(
      (text) => resultFor(call, text),
      (error) => resultFor(call, error.message, true),
    ),
  );
  for (const result of results) add(await result);
}
