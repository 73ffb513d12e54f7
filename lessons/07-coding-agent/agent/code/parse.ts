import { z } from 'zod';
import { afterReasoning } from './after-reasoning.ts';
import type { Reply } from './host.ts';

const replySchema = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('tool'),
    tool: z.string(),
    // Each tool checks its own arguments.
    args: z.any().default({}),
    id: z.string().optional(),
    text: z.string().optional(),
  }),
  z.object({ action: z.literal('finish'), text: z.string() }),
]);

/**
 * Plain prose is an answer. Text that sets out to be JSON and is no reply
 * gives undefined.
 */
export function parseReply(whole: string | Reply): Reply | undefined {
  const raw = afterReasoning(whole);
  if (typeof raw !== 'string') {
    // The token counts are for the harness. Sending them back would only
    // add to them.
    const { usage, ...reply } = raw;
    return reply;
  }
  if (!/^\s*([{[]|null\s*$|$)/.test(raw))
    return { action: 'finish', text: raw };
  try {
    return replySchema.parse(JSON.parse(raw));
  } catch {
    return undefined;
  }
}
