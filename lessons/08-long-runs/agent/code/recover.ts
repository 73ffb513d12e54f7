import type { Message } from './host.ts';
import { callsIn, resultFor } from './reply.ts';

const INTERRUPTED =
  'INTERRUPTED: the program died before it saved a result. This may ' +
  'have had effects, so look before you repeat it.';

/** The results that a saved conversation lacks, to be added to its end. */
export function missingResults(messages: Message[]): Message[] {
  // Results come in order. Ids would not do: a later reply may reuse one.
  const at = messages.findLastIndex(({ role }) => role !== 'tool');
  const answered = messages.length - 1 - at;
  return callsIn(messages[at])
    .slice(answered)
    .map((call) => resultFor(call, INTERRUPTED, true));
}
