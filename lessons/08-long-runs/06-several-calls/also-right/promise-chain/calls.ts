import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool } from './tools.ts';

export const answerCalls = (calls: Call[], add: (result: Message) => void): Promise<void> =>
  calls.reduce(
    (before, call) =>
      before
        .then(() => callTool(call))
        .then(
          (text) => add(resultFor(call, text)),
          (error) => add(resultFor(call, error.message, true)),
        ),
    Promise.resolve(),
  );
