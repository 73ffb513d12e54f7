/** `mock.timers`: timers and a `Date` that move only when the test says so. */
import { builtIn, coded } from './core.ts';

interface Pending {
  due: number;
  work(): void;
  every?: number;
}

const APIS = ['setTimeout', 'setInterval', 'setImmediate', 'Date'];

export function makeMockTimers(): { reset(): void } {
  const pending = new Set<Pending>();
  let replaced: object | undefined;
  let now = 0;

  function add(delay: number, work: () => void, every?: number): object {
    const timer = {
      due: now + delay,
      work,
      every,
      hasRef: () => true,
      ref: () => timer,
      unref: () => timer,
    };
    pending.add(timer);
    return timer;
  }

  function fakesFor(api: string): object {
    type Work = (...args: unknown[]) => void;
    if (api === 'Date') {
      const fake = new Proxy(Date, {
        apply: (Real) => String(new Real(now)),
        construct: (Real, args, target) =>
          Reflect.construct(Real, args.length > 0 ? args : [now], target) as object,
        get: (Real, key) => (key === 'now' ? () => now : (Reflect.get(Real, key) as unknown)),
      });
      return { Date: fake };
    }
    const set =
      api === 'setImmediate'
        ? (work: Work, ...args: unknown[]) => add(-1, () => work(...args))
        : (work: Work, delay = 0, ...args: unknown[]) =>
            add(delay, () => work(...args), api === 'setInterval' ? delay : undefined);
    return {
      [api]: set,
      [api.replace('set', 'clear')]: (timer: Pending) => void pending.delete(timer),
    };
  }

  function demandEnabled(wanted: boolean): void {
    if (!replaced === wanted)
      throw coded(
        'ERR_INVALID_STATE',
        `Invalid state: MockTimers is ${wanted ? 'not' : 'already'} enabled`,
        Error,
      );
  }

  function tick(time = 1): void {
    demandEnabled(true);
    now += time;
    for (;;) {
      const [next] = [...pending].sort((a, b) => a.due - b.due);
      if (!next || next.due > now) return;
      if (next.every === undefined) pending.delete(next);
      else next.due += next.every;
      next.work();
    }
  }

  function reset(): void {
    Object.assign(globalThis, replaced);
    replaced = undefined;
    pending.clear();
  }

  return builtIn('mock.timers', {
    enable(options: { apis?: string[]; now?: number | Date } = {}): void {
      demandEnabled(false);
      now = Number(options.now ?? 0);
      const fakes = Object.assign(
        {},
        ...APIS.filter((api) => options.apis?.includes(api) ?? true).map(fakesFor),
      ) as object;
      replaced = Object.fromEntries(
        Object.keys(fakes).map((name) => [name, Reflect.get(globalThis, name)]),
      );
      Object.assign(globalThis, fakes);
    },
    tick,
    runAll: (): void => tick(Math.max(now, ...[...pending].map(({ due }) => due)) - now),
    setTime: (time: number): void => (demandEnabled(true), void (now = time)),
    reset,
    [Symbol.dispose]: reset,
  });
}
