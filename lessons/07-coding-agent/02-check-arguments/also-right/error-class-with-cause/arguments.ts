import { z } from 'zod';

class ArgumentError extends Error {
  name = 'ArgumentError';
}

function decode(sent: unknown): unknown {
  if (typeof sent !== 'string') return sent;
  try {
    return sent === '' ? {} : JSON.parse(sent);
  } catch (cause) {
    throw new ArgumentError('Could not read that as JSON', { cause });
  }
}

export function parseArguments<Args>(schema: z.ZodType<Args>, sent: unknown): Args {
  const { success, data, error } = schema.safeParse(decode(sent));
  if (success) return data;
  throw new ArgumentError(JSON.stringify(z.flattenError(error)));
}
