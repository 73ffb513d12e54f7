import type { Reply } from './host.ts';

function isObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value)
  );
}

function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Raw text that is not a reply in JSON is taken as the final answer. */
export function parseReply(raw: string | Reply): Reply {
  if (typeof raw !== 'string') return raw;
  const json = tryJson(raw);
  if (isObject(json)) {
    const { action, tool, args = {}, text } = json;
    if (action === 'tool' && typeof tool === 'string' && isObject(args)) {
      return { action, tool, args };
    }
    if (action === 'finish' && typeof text === 'string')
      return { action, text };
  }
  return { action: 'finish', text: raw };
}
