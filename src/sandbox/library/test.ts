/** node:test. Its tests join those of testing.ts, and run one after another. */
import { addTest, builtIn, need, realTimers, unavailable, undoings } from './core.ts';
import { makeMock } from './test-mock.ts';

type Body = (context: object, done: (error?: unknown) => void) => unknown;
type HookName = 'before' | 'after' | 'beforeEach' | 'afterEach';

interface Options {
  skip?: unknown;
  todo?: unknown;
  timeout?: number;
  plan?: number;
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
  readonly timeout: number | undefined;
  testsLeft = 0;
  /** Its `before` hooks, once begun. If they fail, so does each of its tests. */
  ready = Promise.resolve();

  constructor(
    readonly prefix = '',
    parent?: Suite,
    timeout?: number,
  ) {
    this.chain = [...(parent?.chain ?? []), this];
    this.timeout = timeout ?? parent?.timeout;
  }
}

function declared(args: unknown[]): Declared {
  const body = (args.find((each) => typeof each === 'function') ?? (() => {})) as Body;
  const name = args.find((each) => typeof each === 'string') ?? (body.name || '<anonymous>');
  return { ...(args.find((each) => typeof each === 'object') as Options), name, body };
}

/** A body with a second parameter says when it is done by calling it. */
function call(body: Body, context: object): unknown {
  if (body.length < 2) return body.call(context, context, () => {});
  return new Promise<void>((resolve, reject) =>
    body.call(context, context, (error) => (error ? reject(error) : resolve())),
  );
}

async function callAll(bodies: Body[], context: object): Promise<void> {
  for (const body of bodies) await call(body, context);
}

async function withinTime(work: unknown, timeout = Infinity): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    if (timeout < Infinity)
      timer = realTimers.setTimeout(
        reject,
        timeout,
        new Error(`test timed out after ${timeout}ms`),
      );
  });
  await Promise.race([work, late]).finally(() => realTimers.clearTimeout(timer));
}

/** `t.assert`, whose calls `t.plan` counts. */
function countedAssertions(count: () => void): object {
  const methods = Object.entries(need('assert').assert) as [
    string,
    (...args: unknown[]) => unknown,
  ][];
  const counted = methods.map(([name, check]) => [
    name,
    (...args: unknown[]) => (count(), check(...args)),
  ]);
  return builtIn('t.assert', Object.fromEntries(counted) as object);
}

async function prepare({ chain }: Suite, context: object): Promise<void> {
  for (const suite of chain)
    await (suite.ready = suite.ready.then(() => callAll(suite.hooks.before.splice(0), context)));
  for (const { hooks } of chain) await callAll(hooks.beforeEach, context);
}

async function runTest({ name, body, timeout, plan }: Declared, suite: Suite): Promise<void> {
  const own = new Suite(`${suite.prefix}${name} › `);
  const failures: unknown[] = [];
  const fail = (error: unknown): void => void failures.push(error);
  const mock = makeMock();
  const controller = new AbortController();
  let [subtests, counted, isTodo] = [Promise.resolve(), 0, false];
  const context = builtIn('the test context', {
    ...hookSetters(() => own),
    name,
    fullName: suite.prefix.replaceAll('›', '>') + name,
    mock,
    assert: countedAssertions(() => counted++),
    plan: (count: number): void => void (plan = count),
    signal: controller.signal,
    diagnostic: console.log,
    skip(): void {},
    todo: (): void => void (isTodo = true),
    test(...args: unknown[]): Promise<void> {
      const subtest = declared(args);
      counted++;
      if (subtest.skip || subtest.todo) return subtests;
      return (subtests = subtests.then(() => runTest(subtest, own)).catch(fail));
    },
  });
  // A subtest also has the hooks that run around each test of the suites above it.
  for (const { hooks } of suite.chain) {
    own.hooks.beforeEach.push(...hooks.beforeEach);
    own.hooks.afterEach.unshift(...hooks.afterEach);
  }
  try {
    await prepare(suite, context);
    await withinTime(call(body, context), timeout ?? suite.timeout);
    await subtests;
    if (plan !== undefined && plan !== counted)
      throw new Error(`plan expected ${plan} assertions but received ${counted}`);
  } catch (error) {
    fail(error);
  }
  const outwards = suite.chain.toReversed();
  for (const { hooks } of outwards) await callAll(hooks.afterEach, context).catch(fail);
  await callAll(own.hooks.after, context).catch(fail);
  controller.abort();
  mock.reset();
  for (const each of outwards)
    if (--each.testsLeft === 0) await callAll(each.hooks.after, context).catch(fail);
  if (failures.length > 0 && !isTodo) throw failures[0];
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

function makeNodeTest(): object {
  let current = new Suite();
  let waitingSuites = 0;
  let hasYielded = false;
  const test = withVariants((each) => {
    // Which suite it belongs to cannot be told, and it would get the wrong hooks.
    if (waitingSuites > 0 && hasYielded) unavailable('Declaring a test after an await in describe');
    const suite = current;
    for (const outer of suite.chain) outer.testsLeft++;
    addTest(suite.prefix + each.name, () => runTest(each, suite));
  });
  const describe = withVariants(({ name, body, timeout }) => {
    const outer = current;
    current = new Suite(`${outer.prefix}${name} › `, outer, timeout);
    try {
      // Before the body's own first continuation.
      hasYielded = false;
      queueMicrotask(() => (hasYielded = true));
      const result = body({ name }, () => {});
      if (!(result instanceof Promise)) return;
      waitingSuites++;
      void result.then(
        () => waitingSuites--,
        () => (waitingSuites--, addTest(outer.prefix + name, () => result)),
      );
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

let made: object | undefined;

/** Hooks belong to the program that set them. */
export function nodeTest(): object {
  if (!made) undoings.push(() => (made = undefined));
  return (made ??= makeNodeTest());
}
