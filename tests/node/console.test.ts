import { describe, expect, test } from 'vitest';
import { fileInSandbox, fileOnNode } from './whole-file.ts';

const CALLS = [
  `console.log('a', 1, -0, 2n, null, undefined, Symbol('s'), ['b'], true); console.log(); console.log('')`,
  `console.log('%s has %d of %j, %i%% %o', 'it', '2', { a: 1 }, 5.5, 'x', 'more'); console.log('100%', '%s'); console.log('%%')`,
  `console.log({ a: { b: { c: { d: 1 } } }, 'x-y': "it's", f() {}, m: new Map([[1, new Set('ab')]]) })`,
  `const ring = { list: Array.from({ length: 110 }, (_, i) => i) }; ring.self = ring; console.log(ring)`,
  `class Gate { root = '/a'; #secret = 1; }; console.log(new Gate(), Gate, Object.create(null), [, 1], new Date(0), /a/g)`,
  `console.log(Buffer.from('hi'), new Uint8Array(2), new URL('file:///a?b=c'), new AbortController())`,
  `console.info('i'); console.debug('d'); console.warn('w', { a: 1 }); console.error('e %s', 1)`,
  `console.group('outer'); console.log('a\\nb'); console.group(); console.error({ a: 1 }); console.groupEnd(); console.log('c'); console.groupEnd(); console.groupEnd(); console.log('d')`,
  `console.count(); console.count('a'); console.count(); console.countReset(); console.count()`,
  `console.assert(true, 'no'); console.assert(0); console.assert(false, 'it %s', 'failed')`,
  `console.dir({ a: { b: { c: 1 } } }, { depth: 0 }); console.dir('text'); console.clear(); console.dirxml(1)`,
  `console.table([{ path: 'a.txt', allowed: true }, { path: 'b', why: { code: 1 } }, 5])`,
  `console.table({ read: { n: 1, m: 2 }, write: { n: 20 } }, ['n']); console.table([[1, 2], [3]]); console.table('text')`,
  `console.table(new Map([['a', 1]])); console.table(new Set(['b'])); console.table([])`,
  `process.stdout.write('line\\n'); (await import('node:fs')).writeSync(2, 'other\\n')`,
];

describe.runIf(process.platform === 'linux')('the console prints as on Node', () => {
  test.each(CALLS)('%s', async (source) => {
    const { printed, error } = await fileInSandbox(source);
    const textOf = (...levels) =>
      printed
        .filter(({ level }) => levels.includes(level))
        .map(({ text }) => `${text}\n`)
        .join('');
    const { stdout, stderr } = fileOnNode(source);
    expect(error).toBeUndefined();
    expect([textOf('log'), textOf('warn', 'error')]).toEqual([stdout, stderr]);
  });
});

test('one program leaves no group, count, listener or mock to the next', async () => {
  const source = `import { mock } from 'node:test'; import fs from 'node:fs';
    console.count(); console.log(process.listenerCount('exit'), fs.existsSync('/'), Date.now() > 0);
    console.group(); process.on('exit', () => {}); mock.method(fs, 'existsSync', () => false); mock.timers.enable();`;
  for (let run = 0; run < 2; run++) {
    const { printed } = await fileInSandbox(source);
    expect(printed.map(({ text }) => text)).toEqual(['default: 1', '0 true true']);
  }
});
