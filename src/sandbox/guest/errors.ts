/** Errors as V8 makes them, and as the host is told of them. */
import type { ThrownValue } from '../protocol.ts';

const NativeError = Error;
const { stringify } = JSON;
const CRASHES = [TypeError, ReferenceError, RangeError];

/** The frames of the calls that are under way. */
export const framesHere = (): string => new NativeError().stack ?? '';

/** QuickJS gives a stack no heading, and starts it inside the error's own constructors. */
function restack(error: Error, frames: string, skipped: string[]): void {
  const lines = frames.split('\n');
  const isSkipped = (line: string): boolean =>
    !line.includes('/code/') || skipped.some((name) => line.startsWith(`    at ${name} (`));
  while (lines.length > 1 && isSkipped(lines[0]!)) lines.shift();
  let stack: unknown;
  // The heading is written at the first reading, by when a subclass has set its name.
  Object.defineProperty(error, 'stack', {
    get: () =>
      (stack ??= `${NativeError.prototype.toString.call(error)}\n${lines.join('\n')}`.trimEnd()),
    set: (value) => (stack = value),
    configurable: true,
  });
}

function classNames(kind: object | null): string[] {
  return typeof kind === 'function' && kind.name
    ? [kind.name, ...classNames(Object.getPrototypeOf(kind) as object)]
    : [];
}

for (const kind of ['', 'Type', 'Range', 'Syntax', 'Reference', 'URI', 'Aggregate'] as const) {
  const name = `${kind}Error` as const;
  const Native = globalThis[name];
  const Kind = function (...args: unknown[]): Error {
    const target = (new.target ?? Kind) as typeof Kind;
    const error = Reflect.construct(Native, args, target) as Error;
    restack(error, error.stack ?? '', classNames(target));
    return error;
  };
  Object.defineProperties(Kind, { name: { value: name }, prototype: { value: Native.prototype } });
  Object.setPrototypeOf(Kind, name === 'Error' ? Function.prototype : Error);
  Native.prototype.constructor = Kind;
  Object.assign(globalThis, { [name]: Kind });
}

// Running out of stack is a RangeError in Node.
const { prototype: internal } = Reflect.get(globalThis, 'InternalError') as ErrorConstructor;
Object.setPrototypeOf(internal, RangeError.prototype).name = 'RangeError';

Object.assign(Error, {
  isError: Reflect.get(NativeError, 'isError') as unknown,
  stackTraceLimit: 10,
  captureStackTrace: (error: Error, above?: object): void =>
    restack(error, framesHere(), classNames(above ?? error.constructor)),
});

/** For an error that arrives later: its stack becomes that of the call that started the work. */
export function thrownFrom(frames: string, error: unknown): unknown {
  if (error instanceof Error) restack(error, frames, []);
  return error;
}

function isCrash(error: Error): boolean {
  // Inside JSON.parse or a regular expression, an overflow arrives as a SyntaxError.
  if (/stack overflow$/.test(error.message)) return true;
  return CRASHES.some((kind) => error instanceof kind) && !('code' in error);
}

export function flatten(error: unknown): ThrownValue {
  if (!(error instanceof NativeError)) {
    return {
      name: 'Thrown',
      message: typeof error === 'string' ? error : String(stringify(error)),
    };
  }
  const fields: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(error)) {
    if (!/object|function|bigint/.test(typeof value)) fields[key] = value;
  }
  const stack = String(error.stack);
  return {
    name: error.name === 'Error' ? error.constructor.name || 'Error' : error.name,
    message: String(error.message),
    stack,
    fields,
    crash: isCrash(error),
    constructed: /^\S/.test(stack),
  };
}

/** An error with one of Node's codes. */
export function coded(code: string, message: string, Kind: ErrorConstructor = TypeError): Error {
  return Object.assign(new Kind(message), { code });
}

export function invalidArgument(name: string, wanted: string, value: unknown): Error {
  const shown = /number|boolean/.test(typeof value) ? ` (${String(value)})` : '';
  const got =
    value === undefined || value === null ? String(value) : `type ${typeof value}${shown}`;
  return coded('ERR_INVALID_ARG_TYPE', `The "${name}" argument must be ${wanted}. Received ${got}`);
}
