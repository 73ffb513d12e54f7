/** The mock functions of node:test. */
import { builtIn } from './core.ts';

type Call = (...args: unknown[]) => unknown;

export function makeMock(): { restoreAll(): void } {
  const restorers: (() => void)[] = [];

  function fn(original: Call = () => {}, replacement = original, undo = (): void => {}): Call {
    const calls: object[] = [];
    const once: Call[] = [];
    let current = replacement;
    function mocked(this: unknown, ...args: unknown[]): unknown {
      const record = {
        arguments: args,
        this: this,
        result: undefined as unknown,
        error: undefined as unknown,
      };
      try {
        return (record.result = (once.shift() ?? current).apply(this, args));
      } catch (error) {
        throw (record.error = error);
      } finally {
        calls.push(record);
      }
    }
    const restore = (): void => ((current = original), undo());
    restorers.push(restore);
    const mock = {
      get calls() {
        return [...calls];
      },
      callCount: () => calls.length,
      resetCalls: () => void (calls.length = 0),
      mockImplementation: (other: Call) => void (current = other),
      mockImplementationOnce: (other: Call) => void once.push(other),
      restore,
    };
    return Object.assign(mocked, { mock });
  }

  const restoreAll = (): void => restorers.toReversed().forEach((restore) => restore());
  return builtIn('mock', {
    fn: (original?: Call, replacement?: unknown) =>
      fn(original, typeof replacement === 'function' ? (replacement as Call) : original),
    method(owner: Record<string, Call>, name: string, replacement?: Call): Call {
      const original = owner[name]!;
      return (owner[name] = fn(original, replacement, () => (owner[name] = original)));
    },
    restoreAll,
    reset: restoreAll,
  });
}
