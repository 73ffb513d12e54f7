import { clearOldResults } from './context.ts';
import type { Message } from './host.ts';

export default function ({ messages, keep }: { messages: Message[]; keep: number }) {
  return { sent: clearOldResults(messages, keep), after: messages };
}
