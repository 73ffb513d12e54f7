import type { CodeError } from '../core/errors.ts';
import type { ThrownValue } from './protocol.ts';

/** Guest code did not run to its end. */
export class Fault extends Error {
  constructor(
    readonly reason: 'timeout' | 'crashed' | 'cancelled' | 'killed',
    readonly error: CodeError,
    /** What the code threw, when that is what happened. */
    readonly thrown?: ThrownValue,
  ) {
    super(error.message);
  }
}

export const cancelled = (): Fault => new Fault('cancelled', { message: 'Stopped.' });

export const OUT_OF_MEMORY = 'The code ran out of memory: its limit is 64 MB.';
export const TOO_DEEP =
  'The code ran out of stack: a function keeps calling itself, or data is nested too deep.';

/** The innermost frame of a QuickJS stack that lies in one of these files. */
export function placeIn(
  stack: string | undefined,
  files: readonly string[],
): Pick<CodeError, 'file' | 'line'> {
  for (const [, file, line] of (stack ?? '').matchAll(/^ {4}at (?:.*\()?\/code\/(.+?):(\d+)/gm)) {
    if (files.includes(file!)) return { file, line: Number(line) };
  }
  return {};
}

export function explain(
  { name, message, stack }: ThrownValue,
  files: readonly string[],
): CodeError {
  const place = placeIn(stack, files);
  if (/^(out of memory|string too long)/.test(message)) return { message: OUT_OF_MEMORY, ...place };
  if (/stack overflow$/.test(message)) return { message: TOO_DEEP, ...place };
  const plain = name === 'Error' || name === 'Thrown' || !/Error$|^Denied$/.test(name);
  return { message: plain ? message : `${name}: ${message}`, ...place };
}
