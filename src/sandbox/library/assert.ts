/** node:assert. It passes and fails as Node's does; its messages are shorter. */
import { builtIn, coded, invalidArgument, need } from './core.ts';
import { asClasses } from './shapes.ts';

type Note = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown, note?: Note) => void;

interface Details {
  message?: string;
  actual?: unknown;
  expected?: unknown;
  operator?: string;
}

const { deepEqual } = need('values');

/** The inspector takes a while to load, and a check often wants a test to fail. */
function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (value instanceof Error || Object(value) !== value)
    return Object.is(value, -0) ? '-0' : String(value);
  return need('inspect').inspect(value, { depth: 5, breakLength: Infinity });
}

class AssertionError extends Error {
  override name = 'AssertionError';
  code = 'ERR_ASSERTION';

  constructor({ message, ...details }: Details) {
    super(message);
    Object.assign(this, details);
  }
}

asClasses({ AssertionError }, false);

function fail(note: Note, details: Details): never {
  if (note instanceof Error) throw note;
  throw Object.assign(new AssertionError({ ...details, message: note ?? details.message }), {
    generatedMessage: note === undefined,
  });
}

function comparison(operator: string, same: (a: unknown, b: unknown) => boolean): Comparison {
  const isNegated = operator.startsWith('not');
  return (...args) => {
    if (args.length < 2)
      throw coded('ERR_MISSING_ARGS', 'The "actual" and "expected" arguments must be specified');
    const [actual, expected, note] = args;
    if (same(actual, expected) !== isNegated) return;
    const message = isNegated
      ? `Expected anything but ${show(expected)}`
      : `Expected ${show(expected)}, but got ${show(actual)}`;
    fail(note, { message, actual, expected, operator });
  };
}

function matching(
  operator: string,
  wanted: boolean,
): (text: string, pattern: RegExp, note?: Note) => void {
  return (actual, expected, note) => {
    if (!(expected instanceof RegExp))
      throw invalidArgument('regexp', 'an instance of RegExp', expected);
    if (typeof actual === 'string' && expected.test(actual) === wanted) return;
    fail(note, {
      message: `Expected ${show(actual)} ${wanted ? '' : 'not '}to match ${expected}`,
      actual,
      expected,
      operator,
    });
  };
}

function fits(error: unknown, expected: unknown): boolean {
  if (expected === undefined || expected === null) return true;
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype !== undefined && error instanceof expected) return true;
    const isErrorClass = expected === Error || expected.prototype instanceof Error;
    return !isErrorClass && expected.call({}, error) === true;
  }
  if (typeof expected !== 'object')
    throw invalidArgument('error', 'a function, an Error, a RegExp or an object', expected);
  const keys = [
    ...Object.keys(expected),
    ...(expected instanceof Error ? ['name', 'message'] : []),
  ];
  if (keys.length === 0)
    throw coded('ERR_INVALID_ARG_VALUE', "The argument 'error' may not be an empty object");
  if (typeof error !== 'object' || error === null) return false;
  return keys.every((key) => {
    const [actual, wanted] = [error, expected].map((each): unknown => Reflect.get(each, key));
    if (typeof actual === 'string' && wanted instanceof RegExp && wanted.test(actual)) return true;
    return key in error && deepEqual(actual, wanted, true);
  });
}

/** What was thrown, in a list of one, or an empty list. */
type Thrown = [unknown] | [];

function thrownBy(work: unknown): Thrown {
  if (typeof work !== 'function') throw invalidArgument('fn', 'of type function', work);
  try {
    work();
    return [];
  } catch (error) {
    return [error];
  }
}

/** A function that throws at once has not rejected, and its error goes to the caller. */
async function rejectionOf(work: unknown): Promise<Thrown> {
  const promise = (typeof work === 'function' ? work() : work) as Promise<unknown> | undefined;
  if (typeof promise?.then === 'function')
    return promise.then(
      (): Thrown => [],
      (error): Thrown => [error],
    );
  if (typeof work === 'function')
    throw coded('ERR_INVALID_RETURN_VALUE', 'Expected the function to return a promise');
  throw invalidArgument('promiseFn', 'of type function or an instance of Promise', work);
}

function demandThrown(operator: string, thrown: Thrown, expected: unknown, note: Note): void {
  const [actual] = thrown;
  if (typeof expected === 'string') {
    // Text in that place is the assertion's own message, which is easily taken for the error's.
    if (thrown.length > 0 && ((actual as Error | null)?.message ?? actual) === expected)
      throw coded('ERR_AMBIGUOUS_ARGUMENT', 'The "error/message" argument is ambiguous.');
    [expected, note] = [undefined, expected];
  }
  const details = { actual, expected, operator };
  if (thrown.length === 0)
    fail(note, {
      ...details,
      message: `Missing expected ${operator === 'throws' ? 'exception' : 'rejection'}.`,
    });
  if (!fits(actual, expected))
    fail(note, { ...details, message: `Unexpected exception: ${show(actual)}` });
}

function demandNotThrown(operator: string, thrown: Thrown, expected: unknown, note: Note): void {
  if (thrown.length === 0) return;
  const [actual] = thrown;
  if (typeof expected === 'string') [expected, note] = [undefined, expected];
  if (!fits(actual, expected)) throw actual;
  fail(note, { message: `Got unwanted exception: ${show(actual)}`, actual, expected, operator });
}

function makeAssert(isStrict: boolean): object {
  const ok = (actual: unknown, note?: Note): void => {
    if (!actual)
      fail(note, {
        message: `Expected a truthy value, but got ${show(actual)}`,
        actual,
        expected: true,
        operator: '==',
      });
  };
  const kinds = (strict: boolean): Record<string, Comparison> => {
    const word = strict ? 'StrictEqual' : 'Equal';
    const flat = (a: unknown, b: unknown): boolean => Object.is(a, b) || (!strict && a == b);
    const deep = (a: unknown, b: unknown): boolean => deepEqual(a, b, strict);
    return {
      equal: comparison(strict ? 'strictEqual' : '==', flat),
      notEqual: comparison(`not${word}`, flat),
      deepEqual: comparison(`deep${word}`, deep),
      notDeepEqual: comparison(`notDeep${word}`, deep),
    };
  };
  const strict = kinds(true);
  return Object.assign((actual: unknown, note?: Note) => ok(actual, note), kinds(isStrict), {
    AssertionError,
    ok,
    strictEqual: strict.equal,
    notStrictEqual: strict.notEqual,
    deepStrictEqual: strict.deepEqual,
    notDeepStrictEqual: strict.notDeepEqual,
    match: matching('match', true),
    doesNotMatch: matching('doesNotMatch', false),
    fail: (note?: Note): never => fail(note, { message: 'Failed', operator: 'fail' }),
    throws: (work: unknown, expected?: unknown, note?: Note): void =>
      demandThrown('throws', thrownBy(work), expected, note),
    doesNotThrow: (work: unknown, expected?: unknown, note?: Note): void =>
      demandNotThrown('doesNotThrow', thrownBy(work), expected, note),
    rejects: async (work: unknown, expected?: unknown, note?: Note): Promise<void> =>
      demandThrown('rejects', await rejectionOf(work), expected, note),
    doesNotReject: async (work: unknown, expected?: unknown, note?: Note): Promise<void> =>
      demandNotThrown('doesNotReject', await rejectionOf(work), expected, note),
    ifError(actual: unknown): void {
      if (actual !== null && actual !== undefined)
        fail(undefined, {
          message: `Unwanted error: ${show(actual)}`,
          actual,
          expected: null,
          operator: 'ifError',
        });
    },
  });
}

const strictOnes = makeAssert(true);

export const strict = builtIn('assert', Object.assign(strictOnes, { strict: strictOnes }));
export const assert = builtIn('assert', Object.assign(makeAssert(false), { strict }));
