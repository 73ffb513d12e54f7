import { z } from 'zod';
import { afterReasoning } from './after-reasoning.ts';
import type { Reply as Sent } from './host.ts';

const Reply = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('tool'),
    tool: z.string(),
    args: z.unknown().default({}),
    id: z.string().optional(),
    text: z.string().optional(),
  }),
  // An empty answer is no answer.
  z.object({ action: z.literal('finish'), text: z.string().regex(/\S/) }),
]);

type Parsed =
  z.infer<typeof Reply> | { action: 'unreadable'; text: string };

/** Raw text must be a reply in JSON. Other text may be a cut-off call. */
export function parseReply(raw: unknown): Parsed {
  try {
    const said = afterReasoning(raw as string | Sent);
    return Reply.parse(typeof said === 'string' ? JSON.parse(said) : said);
  } catch {
    return {
      action: 'unreadable',
      text: typeof raw === 'string' ? raw : JSON.stringify(raw),
    };
  }
}
