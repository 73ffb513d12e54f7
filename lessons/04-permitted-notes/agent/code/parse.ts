import { z } from 'zod';

const Reply = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('tool'),
    tool: z.string(),
    args: z.unknown().default({}),
    id: z.string().optional(),
    text: z.string().optional(),
  }),
  z.object({ action: z.literal('finish'), text: z.string() }),
]);

type Parsed =
  z.infer<typeof Reply> | { action: 'unreadable'; text: string };

/** Raw text must be a reply in JSON. Other text may be a cut-off call. */
export function parseReply(raw: unknown): Parsed {
  try {
    return Reply.parse(typeof raw === 'string' ? JSON.parse(raw) : raw);
  } catch {
    return {
      action: 'unreadable',
      text: typeof raw === 'string' ? raw : JSON.stringify(raw),
    };
  }
}
