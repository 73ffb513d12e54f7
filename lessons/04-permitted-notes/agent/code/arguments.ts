import { z } from 'zod';

function decode(args: unknown): unknown {
  if (typeof args !== 'string') return args;
  // Some providers send an empty string for a call with no arguments.
  if (args === '') return {};
  try {
    return JSON.parse(args);
  } catch {
    // Never repaired: half of an id may be the whole of another.
    throw new Error('invalid arguments: not valid JSON');
  }
}

/** A tool's one argument. What this throws, the model reads. */
export function textArgument(args: unknown, name: string): string {
  const result = z
    .strictObject({ [name]: z.string().min(1) })
    .safeParse(decode(args));
  if (!result.success)
    throw new Error(`invalid arguments: ${z.prettifyError(result.error)}`);
  return result.data[name];
}
