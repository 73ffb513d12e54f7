/** The mock functions of node:test. */
import { builtIn, coded, undoings } from './core.ts';
import { makeMockTimers } from './test-timers.ts';

type Call = (...args: unknown[]) => unknown;

interface Options {
  times?: number;
  getter?: boolean;
  setter?: boolean;
}

export interface Mock {
  reset(): void;
}

function spy(
  original: Call,
  replacement: Call,
  { times = Infinity }: Options,
  undo = (): void => {},
): Call & { mock: { restore(): void } } {
  const calls: object[] = [];
  const once = new Map<number, Call>();
  let current = replacement;
  const restore = (): void => ((current = original), undo());

  function call(self: unknown, args: unknown[], target?: Call): unknown {
    const chosen = once.get(calls.length) ?? current;
    once.delete(calls.length);
    if (calls.length + 1 === times) restore();
    const record = {
      arguments: args,
      error: undefined as unknown,
      result: undefined as unknown,
      target,
      this: self,
    };
    try {
      record.result = target ? Reflect.construct(chosen, args, target) : chosen.apply(self, args);
      if (target) record.this = record.result;
      return record.result;
    } catch (error) {
      throw (record.error = error);
    } finally {
      calls.push(record);
    }
  }

  const mock = {
    get calls() {
      return [...calls];
    },
    callCount: () => calls.length,
    resetCalls: () => void (calls.length = 0),
    mockImplementation: (other: Call) => void (current = other),
    mockImplementationOnce: (other: Call, at = calls.length) => void once.set(at, other),
    restore,
  };
  // A proxy keeps the original's name, length and members.
  return new Proxy(original, {
    apply: (_, self, args) => call(self, args),
    construct: (_, args, target) => call(undefined, args, target as Call) as object,
    get: (_, key) => (key === 'mock' ? mock : (Reflect.get(original, key) as unknown)),
  }) as never;
}

function describe(owner: object | null, name: string): PropertyDescriptor | undefined {
  if (!owner) return undefined;
  return (
    Object.getOwnPropertyDescriptor(owner, name) ??
    describe(Object.getPrototypeOf(owner) as object, name)
  );
}

const functionsIn = (args: unknown[]): Call[] =>
  args.filter((each) => typeof each === 'function') as Call[];
const optionsIn = (args: unknown[]): Options => args.find((each) => typeof each === 'object') ?? {};

export function makeMock(): Mock {
  const restorers: (() => void)[] = [];
  const restoreAll = (): void => restorers.toReversed().forEach((restore) => restore());
  const timers = makeMockTimers();
  const reset = (): void => (restoreAll(), timers.reset(), void (restorers.length = 0));
  const kept = (mocked: ReturnType<typeof spy>): Call => (
    restorers.push(mocked.mock.restore),
    mocked
  );

  function method(owner: object, name: string, ...rest: unknown[]): Call {
    const options = optionsIn(rest);
    const slot = options.getter ? 'get' : options.setter ? 'set' : 'value';
    // A module's rarer members have no descriptor: they are looked up on use.
    const before = describe(owner, name) ?? {
      value: Reflect.get(owner, name) as unknown,
      writable: true,
    };
    const original = Reflect.get(before, slot) as Call | undefined;
    if (typeof original !== 'function')
      throw coded(
        'ERR_INVALID_ARG_VALUE',
        `The argument 'methodName' must be a method. Received ${String(original)}`,
      );
    const put = (value: Call): void =>
      void Object.defineProperty(owner, name, { ...before, configurable: true, [slot]: value });
    const mocked = spy(original, functionsIn(rest)[0] ?? original, options, () => put(original));
    put(mocked);
    return kept(mocked);
  }

  // What a program mocks must not be mocked for the next one.
  undoings.push(reset);
  return builtIn('mock', {
    fn(...args: unknown[]): Call {
      const [original = function () {}, replacement = original] = functionsIn(args);
      return kept(spy(original, replacement, optionsIn(args)));
    },
    method,
    timers,
    getter: (owner: object, name: string, ...rest: unknown[]) =>
      method(owner, name, { ...optionsIn(rest), getter: true }, ...rest),
    setter: (owner: object, name: string, ...rest: unknown[]) =>
      method(owner, name, { ...optionsIn(rest), setter: true }, ...rest),
    restoreAll,
    reset,
  });
}
