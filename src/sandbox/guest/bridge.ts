import { RUN_IS_OVER, type HostReply } from '../protocol.ts';
import { framesHere, thrownFrom } from './errors.ts';

declare const __host: (nameAndArgs: string, bytes?: ArrayBufferLike) => string | ArrayBuffer;

// Taken before any learner code runs, which may replace the globals.
const send = __host;
export const { parse, stringify } = JSON;
Reflect.deleteProperty(globalThis, '__host');

let waiting = new Map<number, (reply: HostReply) => void>();
let nextId = 0;

function unwrap(reply: HostReply): unknown {
  if (!('error' in reply)) return reply.value;
  const { name, message, fields } = reply.error;
  const Kind = name === 'TypeError' ? TypeError : name === 'RangeError' ? RangeError : Error;
  throw Object.assign(new Kind(message), fields);
}

/** Bytes can be the first argument, or the result. */
export function callHost<Result = void>(name: string, ...args: unknown[]): Result {
  const first = args[0];
  const reply =
    first instanceof Uint8Array
      ? send(name + stringify(args.slice(1)), new Uint8Array(first).buffer)
      : send(name + stringify(args));
  // A throw could be caught. The host's next poll, which this brings on, cannot.
  while (reply === RUN_IS_OVER);
  return (
    typeof reply === 'string' ? unwrap(parse(reply) as HostReply) : new Uint8Array(reply)
  ) as Result;
}

/** When the signal aborts, it rejects at once with the signal's reason, as `fetch` does. */
export async function awaitHost<Result>(
  name: string,
  args: unknown[] = [],
  signal?: AbortSignal,
): Promise<Result> {
  const id = nextId++;
  const frames = framesHere();
  callHost('begin', id, name, args, frames);
  const reply = await new Promise<HostReply>((resolve, reject) => {
    const abort = (): void => {
      callHost('abort', id);
      reject(signal!.reason);
    };
    signal?.addEventListener('abort', abort);
    waiting.set(id, (settled) => {
      signal?.removeEventListener('abort', abort);
      resolve(settled);
    });
  });
  try {
    return unwrap(reply) as Result;
  } catch (error) {
    throw thrownFrom(frames, error);
  }
}

/** Ends the run with this message, whatever the code catches. */
export function halt(message: string, unavailable = false): never {
  return callHost<never>('halt', message, unavailable);
}

export function settle(id: number, reply: HostReply): void {
  waiting.get(id)?.(reply);
  waiting.delete(id);
}

export function forgetWaits(): void {
  waiting = new Map();
}
