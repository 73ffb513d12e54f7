import { posix } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { harness, runCode, valueOf } from '../support/guest-code.ts';

describe('modules', () => {
  test('every style of import works', async () => {
    const imports = `import path from 'path'; import * as all from 'node:path'; import { join, posix } from 'node:path';
      import promises from 'fs/promises'; import os from 'os'; import proc, { cwd } from 'node:process';
      import { a } from './a.js'; import b from './b'; const { sep } = require('path');`;
    const files = {
      'a.ts': 'export const a = await Promise.resolve(1);',
      'b.ts': 'enum E { X = 2 }\nexport default E.X;',
    };
    const expression = `[path.resolve('x'), all.relative('/a', '/b'), join('a', '..'), posix.sep, sep, await promises.realpath('output'), os.homedir(), proc.platform, cwd(), process.env, a, b]`;
    expect(await valueOf(expression, imports, files)).toEqual([
      '/project/x',
      '../b',
      '.',
      '/',
      '/',
      '/project/output',
      '/home/user',
      'linux',
      '/project',
      { HOME: '/home/user' },
      1,
      2,
    ]);
  });

  test('zod, assert and structuredClone are there', async () => {
    const imports = `import { z } from 'zod'; import assert from 'node:assert/strict';
      const fails = (work) => { try { work(); return false; } catch (error) { return error.code; } };`;
    const expression = `[z.object({ a: z.number() }).safeParse({ a: 'x' }).error.issues[0].message, fails(() => assert.deepEqual({ a: [1] }, { a: ['1'] })), fails(() => assert.deepEqual(structuredClone(new Map([[1, { a: 1 }]])), new Map([[1, { a: 1 }]])))]`;
    expect(await valueOf(expression, imports)).toEqual([
      'Invalid input: expected number, received string',
      'ERR_ASSERTION',
      false,
    ]);
  });

  test.each([
    [
      `import { execSync } from 'node:child_process';`,
      `execSync('ls')`,
      /"node:child_process".execSync is not available.*node:fs/,
    ],
    [`import glob from 'fast-glob';`, `glob.sync('*')`, /"fast-glob".sync is not available/],
    [`import { watch } from 'node:fs';`, `watch('a')`, /fs.watch is not available.*readFileSync/],
    ['', `fetch('/')`, /fetch is not available/],
  ])('what is missing fails when used, not when imported: %s %s', async (imports, use, message) => {
    expect((await runCode('', imports)).stopReason).toBe('finished');
    expect((await runCode(use, imports)).error.message).toMatch(message);
  });

  test('the guest has no way to the host', async () => {
    const names = [
      'window',
      'self',
      'document',
      'localStorage',
      'indexedDB',
      'postMessage',
      'importScripts',
      'XMLHttpRequest',
      'WebSocket',
      'WebAssembly',
      '__host',
    ];
    const expression = `${JSON.stringify(names)}.filter((name) => name in fs.readFileSync.constructor('return globalThis')())`;
    expect(await valueOf(expression)).toEqual([]);
  });

  test('the mock has no disk, and shares nothing with the harness', async () => {
    const mock = `import fs from 'fs'; export function mockModel() { let read; try { read = fs.readFileSync('secret.txt', 'utf8'); } catch (error) { read = error.message; } return read + globalThis.shared; }`;
    expect(
      await valueOf('(globalThis.shared = 1, await askModel([]))', '', { 'mock.ts': mock }),
    ).toMatch(/no disk\.undefined$/);
  });

  test('names such as __proto__ are ordinary names', async () => {
    const { disk } = await runCode(
      `fs.mkdirSync('output/__proto__'); fs.writeFileSync('output/__proto__/constructor', 'a');`,
    );
    expect(disk['/project/output/__proto__/constructor']).toBe('a');
  });
});

test('only changes to the conversation are recorded, even ones made in place', async () => {
  const body = `const messages = [{ role: 'user', content: 'a' }];
    await askModel(messages, [{ name: 't', description: 'd' }]);
    messages.push({ role: 'user', content: 'b' }); await askModel(messages, [{ name: 't', description: 'd' }]);
    messages[0].content = 'c'; await askModel(messages);`;
  const { calls } = await runCode(body);
  expect(
    calls.map(({ changed, tools }) => [
      changed.map(([index, { content }]) => index + content),
      tools?.length,
    ]),
  ).toEqual([
    [['0a'], 1],
    [['1b'], undefined],
    [['0c'], 0],
  ]);
});

test('node:path agrees with Node’s', async () => {
  const text = fc.string({
    unit: fc.constantFrom('/', '/', '.', '..', 'a', 'b.c', ' ', '\n'),
    maxLength: 6,
  });
  const names = fc.constantFrom(
    'join',
    'join',
    'resolve',
    'relative',
    'normalize',
    'dirname',
    'basename',
    'extname',
    'isAbsolute',
  );
  const calls = fc
    .sample(fc.tuple(names, text, text), { seed: 4, numRuns: 4000 })
    .map(([name, a, b]) => [name, /^(join|re)/.test(name) ? [a, b] : [a]]);
  const onNode = ([name, args]) =>
    posix[name](
      ...(name.startsWith('re')
        ? args.map((arg, index) =>
            name === 'resolve' && index ? arg : posix.resolve('/project', arg),
          )
        : args),
    );
  expect(
    await valueOf(
      `${JSON.stringify(calls)}.map(([name, args]) => path[name](...args))`,
      `import path from 'path';`,
    ),
  ).toEqual(calls.map(onNode));
});

test('a file can export everything of another, and its own version of one name', async () => {
  const files = {
    'a.ts': 'export const x = 1, y = 2;',
    'b.ts': `export * from './a.ts'; export const x = 3;`,
  };
  expect(await valueOf('[x, y]', `import { x, y } from './b.ts';`, files)).toEqual([3, 2]);
});

test('one declaration can export several names', async () => {
  const files = {
    'a.ts':
      'export const x = 1,\n  y: number = x + 1, z = (a = 1, b = 2) => y + a + b;\nexport const w = z();',
  };
  expect(await valueOf('[x, y, z(), w]', `import { x, y, z, w } from './a.ts';`, files)).toEqual([
    1, 2, 5, 5,
  ]);
});

// Node 20 has no iterator helpers to compare with.
test('a chain of iterator helpers can be left early', async () => {
  expect(
    await valueOf(`[
      [1, 2, 3, 4].values().filter((n) => n > 1).find((n) => n > 2),
      [1, 2, 3, 4].entries().drop(1).take(2).map(([, n]) => n).toArray(),
      new Set([1, 2]).values().map((n) => n * 2).flatMap((n) => [n, n]).some((n) => n === 2),
      (([first]) => first)([5, 6].values().map((n) => n + 1)),
    ]`),
  ).toEqual([3, [2, 3], true, 6]);
});

test('import.meta works, and in a string it stays as it was written', async () => {
  expect(
    await valueOf('[import.meta.url, `${import.meta.dirname} import.meta`, "import.meta"]'),
  ).toEqual(['file:///project/harness.ts', '/project import.meta', 'import.meta']);
});

test('localeCompare heeds its options, as in Node', async () => {
  const sorted = (options) =>
    `['n10', 'n2'].sort((a, b) => a.localeCompare(b, undefined, ${options}))`;
  const same = `'é'.localeCompare('E', 'en', { sensitivity: 'base' })`;
  expect(
    await valueOf(`[${sorted('{ numeric: true }')}, ${sorted('undefined')}, ${same}]`),
  ).toEqual([['n2', 'n10'], ['n10', 'n2'], 0]);
});

test('a sandbox that compiles ahead runs none of the earlier code, and runs an edit as it is now', async () => {
  const agent = await loadAgent('first-agent');
  async function eventsIn(sandbox, word) {
    const code = {
      ...harness(
        `log(word, globalThis.loads);`,
        `import { word } from './word.ts'; import './count.ts';`,
      ),
      'count.ts': 'globalThis.loads = (globalThis.loads ?? 0) + 1;',
      'word.ts': `export const word = '${word}';`,
    };
    return (await run(sandbox, agent, setupFor(agent, { code }))).events;
  }
  const [earlier, later] = [newSandbox(), newSandbox()];
  expect(await eventsIn(earlier, 'old')).toMatchObject([{ event: 'old', data: 1 }]);
  await later.warmUp(false);
  later.compileAsIn(earlier);
  expect(await eventsIn(later, 'new')).toMatchObject([{ event: 'new', data: 1 }]);
});
