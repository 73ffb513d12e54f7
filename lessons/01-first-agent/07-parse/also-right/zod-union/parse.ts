import { z } from 'zod';
import type { Reply } from './host.ts';

const Shape = z.discriminatedUnion('action', [
  z.looseObject({
    action: z.literal('tool'),
    tool: z.string(),
    args: z.record(z.string(), z.unknown()).default({}),
  }),
  z.looseObject({ action: z.literal('finish'), text: z.string() }),
]);

export function parseReply(raw: string | Reply): Reply {
  if (typeof raw === 'object') return raw;
  try {
    return Shape.parse(JSON.parse(raw));
  } catch {
    return { text: raw, action: 'finish' };
  }
}
