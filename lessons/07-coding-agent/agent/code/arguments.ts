import { z } from 'zod';

/**
 * Some providers send arguments as JSON text, and no text at all for "no
 * arguments".
 */
function decode(text: string): unknown {
  try {
    return text === '' ? {} : JSON.parse(text);
  } catch {
    throw new Error(
      'The arguments are not valid JSON. Send the whole call again.',
    );
  }
}

/**
 * The arguments, checked and with their defaults filled in. It throws
 * before any tool runs.
 */
export function parseArguments<Args>(
  schema: z.ZodType<Args>,
  sent: unknown,
): Args {
  const result = schema.safeParse(
    typeof sent === 'string' ? decode(sent) : sent,
  );
  if (!result.success)
    throw new Error(`Invalid arguments.\n${z.prettifyError(result.error)}`);
  return result.data;
}
