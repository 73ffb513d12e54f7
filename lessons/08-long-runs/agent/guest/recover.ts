import type { Message } from './host.ts';
import { callsIn, resultFor } from './reply.ts';

/** Takes a call with no result for one that never ran. */
export function missingResults(messages: Message[]): Message[] {
  const at = messages.findLastIndex(({ role }) => role !== 'tool');
  return callsIn(messages[at])
    .slice(messages.length - 1 - at)
    .map((call) => resultFor(call, 'CANCELLED: this did not run.', true));
}
