/** node:test. Its tests join those of testing.ts, and run one after another. */
import { addTest, builtIn, need } from './core.ts';
import { makeMock } from './test-mock.ts';

type Body = (context: object, done: (error?: unknown) => void) => unknown;
type HookName = 'before' | 'after' | 'beforeEach' | 'afterEach';

interface Options {
  skip?: unknown;
  todo?: unknown;
  timeout?: number;
}

interface Declared extends Options {
  name: string;
  body: Body;
}

const HOOKS: HookName[] = ['before', 'after', 'beforeEach', 'afterEach'];

class Suite {
  readonly hooks: Record<HookName, Body[]> = {
    before: [],
    after: [],
    beforeEach: [],
    afterEach: [],
  };
  /** From the outermost to this one. */
  readonly chain: Suite[];
  testsLeft = 0;

  constructor(
    readonly prefix = '',
    parent?: Suite,
  ) {
    this.chain = [...(parent?.chain ?? []), this];
  }
}

function declared(args: unknown[]): Declared {
  const body = (args.find((each) => typeof each === 'function') ?? (() => {})) as Body;
  const name = args.find((each) => typeof each === 'string') ?? (body.name || '<anonymous>');
  return { ...(args.find((each) => typeof each === 'object') as Options), name, body };
}

/** A body with a second parameter says when it is done by calling it. */
function call(body: Body, context: object): unknown {
  if (body.length < 2) return body(context, () => {});
  return new Promise<void>((resolve, reject) =>
    body(context, (error) => (error ? reject(error) : resolve())),
  );
}

async function callAll(bodies: Body[], context: object): Promise<void> {
  for (const body of bodies) await call(body, context);
}

async function withinTime(work: unknown, timeout = Infinity): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    if (timeout < Infinity)
      timer = setTimeout(reject, timeout, new Error(`test timed out after ${timeout}ms`));
  });
  await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function runTest({ name, body, timeout }: Declared, { chain }: Suite): Promise<void> {
  const own = new Suite();
  const failures: unknown[] = [];
  const mock = makeMock();
  let subtests = Promise.resolve();
  const context = builtIn('the test context', {
    ...hookSetters(() => own),
    name,
    mock,
    assert: need('assert').assert,
    signal: new AbortController().signal,
    diagnostic: console.log,
    skip(): void {},
    todo(): void {},
    test(...args: unknown[]): Promise<void> {
      const subtest = declared(args);
      if (subtest.skip || subtest.todo) return subtests;
      return (subtests = subtests
        .then(() => runTest(subtest, own))
        .catch((error) => void failures.push(error)));
    },
  });
  try {
    for (const { hooks } of chain) await callAll(hooks.before.splice(0), context);
    for (const { hooks } of chain) await callAll(hooks.beforeEach, context);
    await withinTime(call(body, context), timeout);
    await subtests;
  } finally {
    await callAll(own.hooks.after, context);
    for (const suite of chain.toReversed()) {
      await callAll(suite.hooks.afterEach, context);
      if (--suite.testsLeft === 0) await callAll(suite.hooks.after, context);
    }
    mock.restoreAll();
  }
  if (failures.length > 0) throw failures[0];
}

function hookSetters(suite: () => Suite): object {
  return Object.fromEntries(
    HOOKS.map((name) => [name, (body: Body) => void suite().hooks[name].push(body)]),
  );
}

/** A skipped test is left out, so that it never counts as one that passed. */
function withVariants(declare: (each: Declared) => void): object {
  const run = (...args: unknown[]): Promise<void> => {
    const each = declared(args);
    if (!each.skip && !each.todo) declare(each);
    return Promise.resolve();
  };
  const leaveOut = async (): Promise<void> => {};
  return Object.assign(run, { only: run, skip: leaveOut, todo: leaveOut });
}

/** For one program. */
export function makeNodeTest(): object {
  let current = new Suite();
  const test = withVariants((each) => {
    const suite = current;
    for (const outer of suite.chain) outer.testsLeft++;
    addTest(suite.prefix + each.name, () => runTest(each, suite));
  });
  const describe = withVariants(({ name, body }) => {
    const outer = current;
    current = new Suite(`${outer.prefix}${name} › `, outer);
    try {
      body({ name }, () => {});
    } finally {
      current = outer;
    }
  });
  const members = { test, it: test, describe, suite: describe, mock: makeMock() };
  return builtIn(
    'node:test',
    Object.assign(
      test,
      members,
      hookSetters(() => current),
    ),
  );
}
