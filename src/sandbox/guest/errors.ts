/** Errors as V8 makes them, and as the host is told of them. */
import type { ThrownValue } from '../protocol.ts';

const NativeError = Error;
const { stringify } = JSON;
const CRASHES = [TypeError, ReferenceError, RangeError];
const UNSENDABLE = ['object', 'function', 'bigint'];

/** The frames of the calls that are under way. */
export const framesHere = (): string => new NativeError().stack ?? '';

/** QuickJS starts a stack inside the error's own constructors. */
function withoutOwnFrames(frames: string, kind: object | null): string {
  const skipped = classNames(kind);
  let start = 0;
  for (let end = frames.indexOf('\n'); end !== -1; end = frames.indexOf('\n', start)) {
    const line = frames.slice(start, end);
    const name = line.slice('    at '.length, line.indexOf(' ('));
    if (line.includes('/code/') && !skipped.includes(name)) break;
    start = end + 1;
  }
  return frames.slice(start);
}

/** QuickJS gives a stack no heading. Most are never read, so the work waits for the first reading. */
function restack(error: Error, frames: string, kind: object | null): void {
  let stack: unknown;
  Object.defineProperty(error, 'stack', {
    // By then, a subclass has set its name.
    get: () =>
      (stack ??=
        `${NativeError.prototype.toString.call(error)}\n${withoutOwnFrames(frames, kind)}`.trimEnd()),
    set: (value) => (stack = value),
    configurable: true,
  });
}

function classNames(kind: object | null): string[] {
  const names: string[] = [];
  for (; typeof kind === 'function' && kind.name; kind = Object.getPrototypeOf(kind) as object)
    names.push(kind.name);
  return names;
}

for (const kind of ['', 'Type', 'Range', 'Syntax', 'Reference', 'URI', 'Aggregate'] as const) {
  const name = `${kind}Error` as const;
  const Native = globalThis[name];
  const Kind = function (...args: unknown[]): Error {
    const target = (new.target ?? Kind) as typeof Kind;
    const error = Reflect.construct(Native, args, target) as Error;
    restack(error, error.stack ?? '', target);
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
    restack(error, framesHere(), above ?? error.constructor),
});

/** For an error that arrives later: its stack becomes that of the call that started the work. */
export function thrownFrom(frames: string, error: unknown): unknown {
  if (error instanceof Error) restack(error, frames, null);
  return error;
}

function isCrash(error: Error): boolean {
  // Inside JSON.parse or a regular expression, an overflow arrives as a SyntaxError.
  if (String(error.message).endsWith('stack overflow')) return true;
  return !('code' in error) && CRASHES.some((kind) => error instanceof kind);
}

export function flatten(error: unknown): ThrownValue {
  if (!(error instanceof NativeError)) {
    return {
      name: 'Thrown',
      message: typeof error === 'string' ? error : String(stringify(error)),
    };
  }
  const fields: Record<string, unknown> = {};
  for (const key of Object.keys(error)) {
    const value: unknown = Reflect.get(error, key);
    if (!UNSENDABLE.includes(typeof value)) fields[key] = value;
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
