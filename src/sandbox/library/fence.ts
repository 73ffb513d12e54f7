/** Keeps the code under test from changing a teacher's tests, which run in the same machine. */
import type { Exports, Fence, Modules } from '../guest/modules.ts';
import { freshPart, guardLibrary, need, packageNamed, unavailable } from './core.ts';
import { exempt, harden, pin, unpinnedDescriptor } from './harden.ts';

/** Built-ins that no global names. Each of these has one as its prototype. */
const unnamed = (): unknown[] => [
  function* () {},
  async function () {},
  async function* () {},
  [][Symbol.iterator](),
  ''[Symbol.iterator](),
  ''.matchAll(/./g),
  new Map().keys(),
  new Set().keys(),
  ([].keys() as unknown as { drop(count: number): unknown }).drop(0),
  (Reflect.get(globalThis, 'Iterator') as { from(of: object): unknown }).from({ next() {} }),
];

const TEST_RUNNER = /^(node:)?test$/;
const ZOD = /^zod(\/v4)?$/;

function hardenBuiltIns(): void {
  Object.getOwnPropertyDescriptor = Reflect.getOwnPropertyDescriptor = unpinnedDescriptor as never;
  // New globals and environment variables are the code's own business.
  exempt(globalThis);
  exempt(process.env);
  const timer = setTimeout(() => {});
  clearTimeout(timer);
  for (const each of [timer, ...unnamed()]) harden(Object.getPrototypeOf(each));
  pin(globalThis, harden);
  guardLibrary((value, name) => {
    if (TEST_RUNNER.test(name)) return unavailable('node:test, outside the tests,');
    return ZOD.test(name) ? value : harden(value);
  });
}

/** `trusted` lists the tests' own files. Call it before any file is loaded. */
export function raise(trusted: string[], modules: Modules): Fence {
  const { nodeTest } = need('test');
  hardenBuiltIns();
  const copyOf = (exports: object): Exports =>
    Object.defineProperty({ ...exports }, '__esModule', { value: true });
  const ownGiven: Record<string, Exports> = {
    'config.ts': copyOf(JSON.parse(JSON.stringify(modules.loaded('config.ts'))) as object),
    'host.ts': copyOf(modules.loaded('host.ts')),
    'testing.ts': copyOf(modules.loaded('testing.ts')),
  };
  Object.assign(modules.loaded('testing.ts'), {
    test(): void {},
    runScenario: () => unavailable('runScenario, outside the tests,'),
  });
  // zod changes its own classes as it works, so it cannot be hardened.
  let ownZod: unknown;

  return {
    packageFor(importer, name) {
      if (!trusted.includes(importer)) return packageNamed(name);
      if (TEST_RUNNER.test(name)) return nodeTest();
      return ZOD.test(name) ? (ownZod ??= freshPart('zod').zod) : packageNamed(name);
    },
    exportsFor(importer, file, exports) {
      if (trusted.includes(importer)) return ownGiven[file] ?? exports;
      if (trusted.includes(file)) return unavailable(`${file}, outside the tests,`);
      if (file.endsWith('.json')) return harden(exports);
      if (Object(exports) === exports) pin(exports);
      return exports;
    },
  };
}
