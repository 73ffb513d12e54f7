import type { Message } from './host.ts';
import { callsIn, resultFor } from './reply.ts';

/** The results that a saved conversation lacks, to be added to its end. */
export function missingResults(messages: Message[]): Message[] {
  return [];
}
