import { describe, expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { harness, runCode } from '../support/guest-code.ts';

describe('code that runs away ends with a plain message, and the next run works', () => {
  test.each([
    [
      'an endless loop that catches everything',
      'for (;;) try { for (;;); } catch {}',
      'timeout',
      /more than 5 s/,
    ],
    [
      'an endless chain of promises',
      'for (;;) try { await null; } catch {}',
      'timeout',
      /more than 5 s/,
    ],
    [
      'runaway allocation',
      'const all = []; for (;;) all.push({ text: "x".repeat(1e5) + all.length });',
      'crashed',
      /64 MB/,
    ],
    ['many small objects', 'let chain = null; for (;;) chain = { chain };', 'crashed', /64 MB/],
    [
      'a forged conversation',
      'Object.prototype.toJSON = function () { return this.changed ? { length: 2 ** 31, changed: [] } : this; }; await askModel([]);',
      'crashed',
      /not a list of messages/,
    ],
    ['deep recursion', 'const dive = (n) => dive(n + 1) + 1; dive(0);', 'crashed', /out of stack/],
    ['deeply nested JSON', 'JSON.parse("[".repeat(1e6));', 'crashed', /out of stack/],
    ['a promise that never settles', 'await new Promise(() => {});', 'timeout', /never settles/],
    [
      'large files, with the error caught',
      'for (let n = 0; ; n++) try { fs.writeFileSync("output/" + n, "x".repeat(2e6)); } catch {}',
      'crashed',
      /32 MB/,
    ],
    [
      'many files',
      'for (let n = 0; ; n++) fs.writeFileSync("output/" + n, "");',
      'crashed',
      /20,000/,
    ],
    [
      'one file rewritten for ever',
      'for (;;) fs.writeFileSync("output/a", "x".repeat(2e6));',
      'crashed',
      /64 MB to the disk/,
    ],
    [
      'asking the model for ever',
      'for (;;) await askModel([]).catch(() => {});',
      'crashed',
      /1,000 times/,
    ],
  ])('%s', async (_, body, stopReason, message) => {
    const [sandbox, agent] = [newSandbox(), await loadAgent('first-agent')];
    const broken = await run(sandbox, agent, setupFor(agent, { code: harness(body) }));
    expect(broken.error.message).toMatch(message);
    expect(broken.stopReason).toBe(stopReason);
    expect((await run(sandbox, agent, setupFor(agent))).taskDone).toBe(true);
  });

  test('console and log output are cut at 1 MB, with a notice', async () => {
    const transcript = await runCode(
      'for (let n = 0; n < 300; n++) { console.log("x".repeat(1e4)); log("e", { t: "x".repeat(1e4) }); }',
    );
    expect(transcript.notices.sort()).toEqual([
      'Console output was cut at 1 MB, the limit.',
      'Log output was cut at 1 MB, the limit.',
    ]);
    expect(transcript.console.map(({ text }) => text).join('').length).toBeLessThanOrEqual(2 ** 20);
    expect(transcript.stopReason).toBe('finished');
  });

  test('Stop ends a run that is waiting, and keeps what it did', async () => {
    const [sandbox, agent, stop] = [
      newSandbox(),
      await loadAgent('first-agent'),
      new AbortController(),
    ];
    sandbox.supervision.signal = stop.signal;
    const model = () => (stop.abort(), new Promise(() => {}));
    expect(await run(sandbox, agent, setupFor(agent), { model })).toMatchObject({
      stopReason: 'cancelled',
      events: [{ event: 'start' }],
    });
  });
});

describe('errors point to the file and the line', () => {
  const inHelper = (source) =>
    runCode('helper();', `import { helper } from './helper.ts';`, { 'helper.ts': source });

  test.each([
    [
      'a throw',
      'type A = 1;\n\nexport function helper(): A {\n  throw new Error("no");\n}',
      4,
      'no',
    ],
    ['a TypeError', 'export function helper() {\n  (undefined as any).x;\n}', 2, /TypeError/],
    [
      'a failed disk call',
      'import fs from "fs";\r\nexport function helper() {\r\n  fs.readFileSync("gone");\r\n}',
      3,
      "ENOENT: no such file or directory, open 'gone'",
    ],
    ['a syntax error', 'export function helper() {\n\n  let = = 1;\n}', 3, /Syntax error/],
    [
      'a name declared twice',
      'export function helper() {}\nconst a = 1;\nconst a = 2;',
      3,
      /redefinition/,
    ],
    [
      'a limit of the host',
      'import fs from "fs";\nexport function helper() {\n  for (let n = 0; ; n++)\n    fs.mkdirSync("d" + n);\n}',
      4,
      /20,000/,
    ],
  ])('%s', async (_, source, line, message) => {
    const { error } = await inHelper(source);
    expect(error).toMatchObject({ file: 'helper.ts', line });
    expect(error.message).toMatch(message);
  });

  test('a file that does not compile ends the run, even when its import is caught', async () => {
    const { error } = await runCode(`await import('./helper.ts').catch(() => {});`, '', {
      'helper.ts': '\nlet = = 1;',
    });
    expect(error).toMatchObject({ file: 'helper.ts', line: 2, doesNotCompile: true });
  });

  test('a missing export is named', async () => {
    expect((await inHelper('export const other = 1;')).error).toEqual({
      message: 'helper.ts has no export named helper',
      file: 'harness.ts',
      line: 3,
    });
  });

  test('a harness must return an answer and a stop reason', async () => {
    expect((await runCode('return "done";')).error.message).toMatch(
      /must resolve to \{ answer, stopReason \}/,
    );
  });
});

test.each([
  ['no constructor', 'class Base extends Error {}', 'class Own extends Base {}'],
  [
    'constructors',
    'class Base extends Error { constructor(text) { super(text); } }',
    'class Own extends Base { constructor(text) { super(text); this.name = "Other"; } }',
  ],
])('an error of a class with %s is placed where it was thrown', async (_, base, own) => {
  const { error } = await runCode(`${base}\n${own}\nthrow new Own('no');`);
  expect(error).toEqual({ message: 'no', file: 'harness.ts', line: 5 });
});
