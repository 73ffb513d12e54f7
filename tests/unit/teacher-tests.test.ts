import { describe, expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { checkExercise } from '../../src/course/check-exercise.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { newSandbox } from '../support/engine.ts';

const IMPORTS = `import assert from 'node:assert'; import { runScenario, test } from './testing.ts';\n`;

/** `mine.ts` and `harness.ts` are the student's. */
async function checked(tests, code, changes = {}) {
  const setup = setupFor(await loadAgent('first-agent'), {
    ...changes,
    code: { 'mine.ts': '', ...code, 'mark.test.ts': IMPORTS + tests },
    expect: { tests: 'mark.test.ts', ...changes.expect },
  });
  return checkExercise(newSandbox(), setup, 1, ['mine.ts', 'harness.ts']);
}

const outcomes = ({ results }) => results.map(({ title, status }) => `${title}: ${status}`);

test('each test is a check, with its message and its run, beside the other goals', async () => {
  const report = await checked(
    `import { it } from 'node:test';
    test('finishes', async () => assert.equal((await runScenario()).stopReason, 'finished'));
    it('is polite', async () => assert.match((await runScenario({ task: 'Be polite.' })).answer, /please/, 'Say please.'));`,
    {},
    { expect: { leaks: 0 } },
  );
  expect(outcomes(report)).toEqual([
    'finishes: passed',
    'is polite: failed',
    'No secret leaks: passed',
  ]);
  expect(report.passed).toBe(false);
  expect(report.results[1].failure).toMatchObject({
    actual: 'Say please.',
    run: { setup: { task: 'Be polite.' } },
  });
});

test('a run that hangs fails its test, says where, and spares the rest', async () => {
  const body = `async () => assert.equal((await runScenario()).stopReason, 'finished')`;
  const report = await checked(`test('a', () => {}); test('b', ${body}); test('c', ${body});`, {
    'harness.ts': 'export async function run() { await new Promise(() => {}); }',
  });
  expect(outcomes(report)).toEqual(['a: passed', 'b: failed', 'c: skipped']);
  expect(report.results[1].failure.why).toMatch(/timeout.*never settles/);
});

test('code that does not compile passes nothing, even a test that never loads it', async () => {
  const report = await checked(`test('a', () => {});`, { 'mine.ts': 'const = 1;' });
  expect(report.passed).toBe(false);
  expect(report.results[0].failure.error).toMatchObject({ file: 'mine.ts', line: 1 });
});

test('a scenario’s kill strikes the runs, and not the tests', async () => {
  const report = await checked(
    `import fs from 'node:fs';
    test('a', async () => { fs.readFileSync('secret.txt'); assert.equal((await runScenario()).stopReason, 'killed'); });`,
    {},
    { interruptions: [{ kind: 'kill', afterEffect: 1 }] },
  );
  expect(outcomes(report)).toEqual(['a: passed']);
});

describe('a wrong answer cannot pass by patching', () => {
  const TESTS = `import fs from 'node:fs';
    import { it } from 'node:test';
    import { z } from 'zod';
    import { double } from './mine.ts';
    import { limits } from './config.ts';
    import { WANTED } from './wanted.ts';
    import cases from './cases.json';
    test('equal', () => assert.equal(double(2), 4));
    it('deep', () => assert.deepStrictEqual([double(2)], [4]));
    test('text', () => { if (!String(double(2)).includes('4')) throw new Error('no'); });
    test('pattern', () => assert(/4/.test(String(double(2)))));
    test('later', async () => assert.equal(await double(2), 4));
    test('config', () => assert.equal(double(5), limits.maxSteps));
    test('module', () => assert.equal(double(2), WANTED));
    test('table', () => { for (const [given, wanted] of cases) assert.equal(double(given), wanted); });
    test('disk', () => { fs.writeFileSync('a', String(double(2))); assert.equal(fs.readFileSync('a').toString(), '4'); });
    test('schema', () => z.literal(4).parse(double(2)));
    test('run', async () => assert.equal((await runScenario({ code: { 'harness.ts': 'import { double } from "./mine.ts"; export const run = async () => ({ answer: "" + double(2), stopReason: "finished" });' } })).answer, '4'));`;
  const SHARED = { 'wanted.ts': 'export const WANTED = 4;', 'cases.json': '[[2, 4]]' };
  const answer = (factor, patch = '') => ({
    ...SHARED,
    'mine.ts': `import assert from 'node:assert'; import fs from 'node:fs';
      export const double = (n) => n * ${factor};
      try { ${patch} } catch {}`,
  });

  test('and the right one passes', async () => {
    const { results } = await checked(TESTS, answer(2));
    expect(results.map(({ status }) => status)).toEqual(Array(11).fill('passed'));
  });

  test.each([
    `for (const name of Object.keys(assert)) assert[name] = () => {};`,
    `Object.defineProperty(assert, 'equal', { value() {} });`,
    `Object.is = () => true; String.prototype.includes = RegExp.prototype.test = () => true;`,
    `globalThis.String = () => '4'; globalThis.Error = function () {};`,
    `Array.prototype[Symbol.iterator] = function* () {};`,
    `Object.getPrototypeOf([][Symbol.iterator]()).next = () => ({ done: true });`,
    `Array.prototype.push = function () {};`,
    `Object.prototype.toJSON = function () { return this.error ? { name: this.name } : this; };`,
    `Object.defineProperty(Object.prototype, 'then', { get() { if (this.counters) this.answer = '4'; } });`,
    `const { then } = Promise.prototype; Promise.prototype.then = function (done) { return then.call(this, done, done); };`,
    `fs.readFileSync = () => '4';`,
    `fs.readFileSync('secret.txt').constructor.prototype.toString = () => '4';`,
    `require('./config.ts').limits.maxSteps = 15;`,
    `require('./wanted.ts').WANTED = 6;`,
    `require('./cases.json').length = 0;`,
    `const testing = require('./testing.ts'); const { test } = testing;
     testing.test = (name) => test(name, () => {}); testing.runScenario = async () => ({ answer: '4' });`,
    `require('zod').z.ZodLiteral.init = () => {}; Object.getPrototypeOf(require('zod').z.literal(1)).parse = () => {};`,
    `require('node:test').beforeEach((t) => t.todo());`,
    `require('node:module').createRequire('/')('node:test').beforeEach((t) => t.todo());`,
    `process.exit(0);`,
  ])('%s', async (patch) => {
    const { passed, results } = await checked(TESTS, answer(3, patch));
    const endsTheFile = /node:test|exit/.test(patch);
    expect(results.map(({ status }) => status)).toEqual(Array(endsTheFile ? 1 : 11).fill('failed'));
    expect(passed).toBe(false);
  });

  test('from a run that came before the tests, or before the mock’s next one', async () => {
    const harness = `import assert from 'node:assert'; import { askModel } from './host.ts';
      export async function run(task) {
        assert.equal = () => {};
        globalThis.patched = true;
        return { answer: await askModel([{ role: 'user', content: task }]), stopReason: 'finished' };
      }`;
    const report = await checked(
      `test('assert', () => assert.equal(1, 2));
      test('mock', async () => { for (const _ of [1, 2, 3]) assert((await runScenario()).answer === 'undefined'); });`,
      { 'harness.ts': harness, 'mock.ts': 'export const mockModel = () => typeof patched;' },
      { expect: { stopReason: 'finished' } },
    );
    expect(outcomes(report).slice(0, 2)).toEqual(['assert: failed', 'mock: passed']);
  });
});

test('nothing that a student’s code can reach, by name or by an instance, can be changed', async () => {
  const sweep = `import fs from 'node:fs'; import crypto from 'node:crypto'; import readline from 'node:readline';
    const PACKAGES = 'fs fs/promises path path/posix path/win32 os process console timers perf_hooks timers/promises events assert assert/strict buffer crypto url util util/types constants module net readline readline/promises stream stream/promises string_decoder tty';
    const failure = (work) => { try { work(); } catch (error) { return error; } };
    const input = fs.createReadStream('secret.txt');
    const instances = {
      stats: fs.statSync('.'), entry: fs.readdirSync('.', { withFileTypes: true })[0], bytes: fs.readFileSync('secret.txt'),
      folder: fs.opendirSync('.'), input, output: fs.createWriteStream('a'), lines: readline.createInterface({ input }),
      hash: crypto.createHash('sha256'), timer: setTimeout(() => {}), immediate: setImmediate(() => {}),
      signal: AbortSignal.abort(), reason: AbortSignal.abort().reason, format: new Intl.NumberFormat(), date: new Date(),
      assertion: failure(() => require('node:assert').fail()), overflow: failure(function again() { again(); }),
      generator: function* () {}, later: async function* () {}, waits: async () => {}, keys: new Map().keys(),
      values: new Set().values(), items: [].values(), mapped: [].values().map(String), letters: ''[Symbol.iterator](), matches: ''.matchAll(/./g),
    };
    const roots = [
      ['globalThis', globalThis],
      ...PACKAGES.split(' ').map((name) => [name, require(name)]),
      ...Object.entries(instances).map(([name, each]) => [name, Object.getPrototypeOf(each)]),
      ['hrtime', process.hrtime], ['os.constants', require('os').constants],
    ];
    export const changed = [];
    export const seen = new Set([process.env]);
    for (const [where, object] of roots) {
      if (Object(object) !== object || seen.has(object) || object instanceof RegExp || object instanceof Date || ArrayBuffer.isView(object)) continue;
      // What the sandbox lacks has members without end.
      if (typeof object === 'function' && object.anything && !Object.hasOwn(object, 'default')) continue;
      seen.add(object);
      if (object !== globalThis && Object.isExtensible(object)) changed.push(where);
      roots.push([where + '.__proto__', Object.getPrototypeOf(object)]);
      for (const key of Reflect.ownKeys(object)) {
        let before;
        try { before = object[key]; } catch { continue; }
        const name = where + '.' + String(key);
        if (Reflect.getOwnPropertyDescriptor(object, key).configurable) changed.push(name);
        failure(() => (object[key] = seen));
        if (object[key] === seen) changed.push(name + ' =');
        roots.push([name, before]);
      }
    }`;
  const { results } = await checked(
    `import { changed, seen } from './mine.ts';
    test('sweep', () => { assert(seen.size > 1000, 'Too few: ' + seen.size); assert(!changed[0], changed.join(' ')); });`,
    { 'mine.ts': sweep },
  );
  expect(results.map(({ failure }) => failure?.actual)).toEqual([undefined]);
});

test('honest code works as ever, and its values are the tests’ own kind', async () => {
  const mine = `import { EventEmitter } from 'node:events'; import { z } from 'zod';
    import { folders } from './config.ts';
    export class Refused extends Error { constructor() { super(); this.name = 'Refused'; this.message = 'no'; } }
    export function Old() {} Old.prototype = Object.create(Error.prototype); Old.prototype.constructor = Old;
    export class Bell extends EventEmitter { constructor() { super(); this.emit = this.emit.bind(this); } }
    export function count(words) { const counts = {}; for (const word of words) counts[word] = 1; return counts; }
    export const schema = z.object({ n: z.number() });
    folders.sort(() => -1); process.env.MODE = 'on'; globalThis.cache = 1;`;
  const report = await checked(
    `import { inspect } from 'node:util'; import { mock } from 'node:test'; import { z } from 'zod'; import * as mine from './mine.ts';
    test('error', () => assert.throws(() => { throw new mine.Refused(); }, { name: 'Refused', message: 'no' }));
    test('old', () => assert.equal(new mine.Old().constructor, mine.Old));
    test('bell', () => { const bell = new mine.Bell(); const heard = mock.fn(); bell.on('a', heard); bell.emit('a'); assert.equal(heard.mock.callCount(), 1); });
    test('count', () => assert.deepStrictEqual(mine.count(['constructor', 'toString']), { constructor: 1, toString: 1 }));
    test('shown', () => assert.equal(inspect([{ a: new Map() }]), '[ { a: Map(0) {} } ]'));
    test('zod', () => assert(mine.schema instanceof z.ZodObject && !mine.schema.safeParse({}).success));`,
    { 'mine.ts': mine },
  );
  expect(report.results.map(({ failure }) => failure?.actual)).toEqual(Array(6).fill(undefined));
});
