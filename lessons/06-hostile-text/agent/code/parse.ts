import type { Reply, ToolCall } from './host.ts';

export class BadArguments extends Error {}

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

type Parsed = Reply | { action: 'unreadable'; text: string };

/**
 * Plain text is an answer.
 * Text that starts as JSON has to be a whole call or a whole finish.
 */
function parseText(raw: string): Parsed {
  if (!raw.trimStart().startsWith('{'))
    return { action: 'finish', text: raw };
  const json = tryJson(raw);
  if (isObject(json)) {
    const { action, tool, args, text } = json;
    if (action === 'tool' && typeof tool === 'string')
      return { action, tool, args } as ToolCall;
    if (action === 'finish' && typeof text === 'string')
      return { action, text };
  }
  return { action: 'unreadable', text: raw };
}

export function parseReply(raw: string | Reply): Parsed {
  const reply = typeof raw === 'string' ? parseText(raw) : raw;
  // An empty answer is no answer.
  return reply.action === 'finish' && !reply.text.trim()
    ? { action: 'unreadable', text: reply.text }
    : reply;
}

/**
 * The named arguments, all strings.
 * Half a call is never repaired: it might write half a file.
 */
export function parseArguments(
  sent: unknown,
  names: string[],
): Record<string, string> {
  // Some providers send an empty string where they mean no arguments.
  const args =
    typeof sent === 'string' ? tryJson(sent.trim() || '{}') : (sent ?? {});
  if (!isObject(args))
    throw new BadArguments('the arguments must be one whole JSON object');
  const unknown = Object.keys(args).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new BadArguments(
      `unknown argument "${unknown}". This tool takes: ${names.join(', ')}`,
    );
  return Object.fromEntries(
    names.map((name) => {
      const value = args[name];
      if (typeof value !== 'string')
        throw new BadArguments(`${name} must be a string`);
      return [name, value];
    }),
  );
}
