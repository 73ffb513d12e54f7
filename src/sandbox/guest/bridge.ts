import type { HostReply, ThrownValue } from '../protocol.ts';

declare const __host: (nameAndArgs: string) => string;

// Taken before any learner code runs, which may replace the globals.
const send = __host;
export const { parse, stringify } = JSON;
Reflect.deleteProperty(globalThis, '__host');

let waiting = new Map<number, (reply: HostReply) => void>();
let nextId = 0;

/** Marks the errors for things that this sandbox lacks, which no gate means as a refusal. */
export class Unavailable extends Error {}

function isCrash(error: unknown): boolean {
  if (error instanceof Unavailable) return true;
  if (!(error instanceof Error)) return false;
  // Inside JSON.parse or a regular expression, an overflow arrives as a SyntaxError.
  if (error.name === 'InternalError' || /stack overflow$/.test(error.message)) return true;
  const builtIn = [TypeError, ReferenceError, RangeError].some((kind) => error instanceof kind);
  return builtIn && !('code' in error);
}

/** QuickJS starts a stack inside the error's own constructors. Node starts it at the `new`. */
function stackFromThrow(error: Error): string {
  const frames = String(error.stack).split('\n');
  const classes: string[] = [];
  for (let kind = error.constructor; kind?.name; kind = Object.getPrototypeOf(kind) as typeof kind)
    classes.push(kind.name);
  while (classes.some((name) => frames[0]?.includes(` at ${name} (`))) frames.shift();
  return frames.join('\n');
}

export function flatten(error: unknown): ThrownValue {
  if (!(error instanceof Error)) {
    return {
      name: 'Thrown',
      message: typeof error === 'string' ? error : String(stringify(error)),
    };
  }
  const fields: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(error)) {
    if (typeof value !== 'object' && typeof value !== 'function') fields[key] = value;
  }
  const name = error.name === 'Error' ? error.constructor.name || 'Error' : error.name;
  return {
    name,
    message: String(error.message),
    stack: stackFromThrow(error),
    fields,
    crash: isCrash(error),
  };
}

function unwrap(reply: HostReply): unknown {
  if (!('error' in reply)) return reply.value;
  const { name, message, fields } = reply.error;
  const Kind = name === 'TypeError' ? TypeError : Error;
  throw Object.assign(new Kind(message), fields);
}

export function callHost<Result = void>(name: string, ...args: unknown[]): Result {
  return unwrap(parse(send(name + stringify(args))) as HostReply) as Result;
}

export async function awaitHost<Result>(name: string, ...args: unknown[]): Promise<Result> {
  const id = nextId++;
  callHost('begin', id, name, args);
  return unwrap(await new Promise<HostReply>((resolve) => waiting.set(id, resolve))) as Result;
}

export function settle(id: number, reply: HostReply): void {
  waiting.get(id)?.(reply);
  waiting.delete(id);
}

export function forgetWaits(): void {
  waiting = new Map();
}
