import type { Call, Message } from './host.ts';
import { callsIn } from './reply.ts';

export function missingResults(messages: Message[]): Message[] {
  let open: Call[] = [];
  for (const message of messages)
    open =
      message.role === 'tool' ? open.filter(({ id }) => id !== message.callId) : callsIn(message);
  return open.map(({ id }) => ({
    role: 'tool',
    callId: id,
    content: 'INTERRUPTED by a crash.',
    isError: true,
  }));
}
