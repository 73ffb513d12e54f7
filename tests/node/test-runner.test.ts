/** Each file notes what ran, in order. On both sides the same must run, and the same tests fail. */
import { describe, expect, test } from 'vitest';
import { fileInSandbox, fileOnNode } from './whole-file.ts';

const HEAD = `import { test, it, describe, before, after, beforeEach, afterEach } from 'node:test';
import assert from 'node:assert/strict'; import { setTimeout as sleep } from 'node:timers/promises';
const note = (text) => console.log('<<' + text + '>>'); const noting = (text) => () => note(text);
const boom = () => { throw new Error('boom'); };`;

const FILES = {
  'passing and failing': `test('good', noting('a')); test('bad', boom); test('bad later', async () => { await sleep(1); boom(); }); test(function named() { note('b'); });`,
  'hooks of nested suites': `describe('outer', () => { before(noting('before')); after(noting('after')); beforeEach(noting('each')); afterEach(noting('each done'));
    it('one', noting('1')); describe('inner', () => { before(noting('inner before')); beforeEach(noting('inner each')); afterEach(noting('inner done')); after(noting('inner after')); it('two', noting('2')); }); });`,
  'hooks after a failure': `describe('s', () => { afterEach(noting('each')); after(noting('after')); it('bad', (t) => { t.after(noting('own')); boom(); }); });`,
  'a failing before': `describe('s', () => { before(boom); after(noting('after')); it('bad', noting('1')); it('bad too', noting('2')); });`,
  'a failing beforeEach': `describe('s', () => { beforeEach(boom); it('bad', noting('1')); });`,
  'a failing afterEach': `describe('s', () => { afterEach(boom); after(noting('after')); it('bad', noting('1')); });`,
  subtests: `test('bad', async (t) => { t.beforeEach(noting('each')); await t.test('x', boom); await t.test('y', (u) => note(u.name)); note('end'); });`,
  'hooks around subtests': `describe('s', () => { beforeEach(noting('each')); afterEach(noting('done')); it('good', (t) => t.test('x', noting('x'))); });`,
  skipping: `test.skip('a', boom); test('b', { skip: 'why' }, boom); describe.skip('c', () => it('d', boom)); test.todo('e'); test('f', (t) => { t.todo(); boom(); }); test('g', { skip: false }, noting('g'));`,
  callbacks: `test('good', (t, done) => void setTimeout(done, 1)); test('bad', (t, done) => void setTimeout(done, 1, new Error('no')));`,
  timeouts: `test('bad', { timeout: 5 }, (t) => sleep(60_000, 0, { signal: t.signal })); test('good', { timeout: 60_000 }, () => sleep(1));`,
  plans: `test('good', (t) => { t.plan(2); t.assert.ok(1); t.assert.equal(1, 1); }); test('bad', (t) => { t.plan(1); });`,
  mocks: `const tool = { run: () => 'real' }; test('one', (t) => { const run = t.mock.method(tool, 'run', () => 'fake'); note(tool.run()); assert.equal(run.mock.callCount(), 1); }); test('two', () => note(tool.run()));`,
  'mocked time': `test('one', (t) => { t.mock.timers.enable({ apis: ['setTimeout', 'Date'] }); setTimeout(noting('fired'), 9000); t.mock.timers.tick(9000); note(+new Date()); }); test('two', () => sleep(1).then(() => note(Date.now() > 9000)));`,
  'an async suite': `describe('s', async () => { it('good', noting('1')); }); test('also good', noting('2'));`,
};

const notesIn = (text) => text.match(/<<.*>>/g) ?? [];

describe.runIf(process.platform === 'linux')('node:test runs as on Node', () => {
  test.each(Object.entries(FILES))('%s', async (_, file) => {
    const { stdout } = fileOnNode(HEAD + file);
    const { value, error, printed } = await fileInSandbox(HEAD + file);
    expect(error).toBeUndefined();
    expect(notesIn(printed.map(({ text }) => text).join('\n'))).toEqual(notesIn(stdout));
    // Node also reports suites and subtests, so the tests that should fail are told by name.
    const failed = value.filter((each) => each.error).map(({ name }) => name.split(' › ').at(-1));
    expect(failed).toEqual(stdout.match(/(?<=not ok \d+ - )bad.*/g) ?? []);
    expect(failed.length > 0).toBe(/^not ok (?!.*# TODO)/m.test(stdout));
  });
});

test('a skipped test is not among the results', async () => {
  const { value } = await fileInSandbox(`${HEAD} test.skip('a'); describe('s', () => it('b'));`);
  expect(value).toEqual([{ name: 's › b' }]);
});

test('a test declared after an await in its suite is not run with the wrong hooks', async () => {
  const { error } = await fileInSandbox(
    `${HEAD} describe('s', async () => { await null; it('a'); });`,
  );
  expect(error).toMatchObject({ unavailable: true });
});
