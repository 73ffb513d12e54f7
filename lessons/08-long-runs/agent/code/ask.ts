import { limits } from './config.ts';
import { Halt } from './ending.ts';
import {
  stopSignal,
  type Message,
  type RawReply,
  type ToolSpec,
} from './host.ts';
import { withRetries } from './retry.ts';
import { askInTime } from './timeout.ts';

export type Ask = (
  messages: Message[],
  tools: ToolSpec[],
) => Promise<string | RawReply>;

/** One run's way to the model. Retries and summaries count as steps. */
export function newAsk(): Ask {
  let steps = 0;
  return (messages, tools) =>
    withRetries(async () => {
      stopSignal().throwIfAborted();
      if (++steps > limits.maxSteps)
        throw new Halt('step_limit', 'step limit reached');
      return askInTime(messages, tools);
    });
}
