import { inspect, isDeepStrictEqual } from 'node:util';

class InvalidArguments extends Error {
  constructor(detail: string, options?: ErrorOptions) {
    super(`invalid arguments (${detail})`, options);
    this.name = new.target.name;
  }
}

function decoded(args: unknown): unknown {
  if (typeof args !== 'string') return args;
  try {
    return JSON.parse(args || '{}');
  } catch (cause) {
    throw new InvalidArguments('not valid JSON', { cause });
  }
}

export function textArgument(args: unknown, name: string): string {
  const sent = decoded(args);
  const value: unknown = Object(sent)[name];
  if (typeof value === 'string' && value && isDeepStrictEqual(sent, { [name]: value }))
    return value;
  throw new InvalidArguments(`send only ${inspect(name)}, as text that is not empty`);
}
