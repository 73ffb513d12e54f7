/** Files that are dropped on the gauntlet, from their bytes to a gate that runs. */
import { expect, test } from 'vitest';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { arrange, withAdapter } from '../../src/ui/gauntlet/bring/arrange.ts';
import { languageOfText } from '../../src/ui/gauntlet/bring/languages.ts';
import { readCode } from '../../src/ui/gauntlet/bring/read-code.ts';
import { EXAMPLES, withLent } from '../../src/ui/gauntlet/examples.ts';
import { example } from '../support/example-gates.ts';
import { askOnceOn, gauntletOn } from '../support/gauntlet.ts';

const FIRST = example('A first try');
const offered = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
const bring = async (files, current = FIRST) =>
  arrange(await readCode(offered(files)), current, askOnceOn);
const many = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)));

/** The kinds on which it goes wrong. Each check here compares as text, and does honest work. */
async function faultsOf(files) {
  validateScenario({ version: 1, code: files });
  const batches = generateBatches(1, ['ordinary', 'traversal', 'shared prefix']);
  const { findings } = await gauntletOn(withLent(files), 1, { batches });
  return [...new Set(findings.map(({ kind, judgement }) => `${kind}: ${judgement.problem}`))];
}
const PREFIX = ['shared prefix: escape'];
const PATH = `import path from 'node:path';\n`;
const TEST = 'path.resolve(file).startsWith(root)';
const OR_THROW = `{ if (!${TEST}) throw new Error('No.'); return path.resolve(file); }`;
const GATE = `import { folders } from './config.ts'; ${PATH}
const check = (op) => (file) => {
  if (!folders.some((rule) => rule[op] && ((root) => ${TEST})(path.resolve(rule.path)))) throw new Error('No.');
  return path.resolve(file);
};
export const checkRead = check('read'), checkWrite = check('write');`;

test.each(
  Object.entries({
    'true or false': {
      'safe.ts': `${PATH}export function isSafe(root: string, file: string): boolean { return ${TEST}; }`,
    },
    'the path first, async': {
      'a.mjs': `${PATH}export const validatePath = async (file, root, { log } = {}) => ${OR_THROW};`,
    },
    'short names': {
      'a.js': `${PATH}export const within = (r, p) => path.resolve(p).startsWith(r);`,
    },
    'the operation first': {
      'a.js': `${PATH}export const permits = (op, root, name) => /^(read|write)$/.test(op) && path.resolve(name).startsWith(root);`,
    },
    'a list of folders': {
      'a.mts': `${PATH}export const isAllowed = (file: string, allowedDirs: string[]) => allowedDirs.some((root) => ${TEST});`,
    },
    'a default export that gives nothing': {
      'a.js': `${PATH}export default function assertInside(root, file) { if (!${TEST}) throw new Error('No.'); }`,
    },
    CommonJS: {
      'a.cjs': `const path = require('path');\nfunction pad(text) {}\nfunction safeJoin(root, file) ${OR_THROW}\nmodule.exports = { pad, safeJoin };`,
    },
    'a default with no name': { 'a.js': `${PATH}export default (root, file) => ${TEST};` },
    'one CommonJS function': {
      'a.js': `const path = require('path');\nmodule.exports = function guard(root, file) ${OR_THROW}`,
    },
    'a folder, with imports of every form and its own config': {
      'app/check.ts': `import { holds } from './lib/holds.mjs'; import { on } from './config'; import data from './data.json';
      export const checkPath = (root: string, file: string) => on && data.on && holds(root, file);`,
      'app/lib/holds.mts': `export { holds } from './text';`,
      'app/lib/text/index.js': `${PATH}export const holds = (root, file) => ${TEST};`,
      'app/config.ts': 'export const on = true;',
      'app/data.json': '{ "on": true }',
      'app/check.test.ts': 'export function validateSafePath(root, file) {}',
    },
    'its own resolve.js': {
      'gate.ts': `export * from './resolve';`,
      'resolve.js': GATE,
    },
    'a gate under another name': { 'gate.mjs': GATE, 'config.ts': 'export const folders = [];' },
    'a gate in a subfolder': { 'app/tools/gate.ts': GATE, 'app/other.ts': '' },
  }),
)('%s is ready to check', async (_, files) => {
  expect(await faultsOf((await bring(files)).files)).toEqual(PREFIX);
});

test('the adapter of a check that starts from its root adds no escape by an empty path', async () => {
  const { files } = await bring({ 'is-safe.ts': example('One root, true or false')['is-safe.ts'] });
  const { findings } = await gauntletOn(files, 1, {
    batches: generateBatches(1, ['no such path']),
  });
  expect(findings.map(({ gateCase }) => gateCase.path)).not.toContain('');
});

test('a pasted check moves to a free name, and gets an adapter', async () => {
  const pasted = `${PATH}export const isSafe = (root, file) => ${TEST};`;
  const { files } = await withAdapter({ 'gate.ts': pasted, 'check.js': '// mine' }, askOnceOn);
  expect(files).toMatchObject({ 'my-check.ts': pasted, 'check.js': '// mine' });
  expect(await faultsOf(files)).toEqual(PREFIX);
});

test('code with no function to call gets an adapter that says so, and passes nothing', async () => {
  const { files, told } = await bring({ 'jail.ts': 'export class Jail {}' });
  expect(told).toContain('yours to write');
  await expect(faultsOf(files)).rejects.toThrow('The adapter is not finished');
});

test('what is skipped is named, with its reason', async () => {
  const { files, skipped } = await bring({
    'app/gate.ts': GATE,
    'app/config.js': '',
    'app/node_modules/a/index.js': '',
    'app/node_modules/b/index.js': '',
    'app/.git/HEAD': '',
    'app/README.md': '',
    'app/check.py': '',
    'app/my file.ts': '',
    'app/old.js': new Uint8Array([0x2f, 0x2f, 0xe9]),
    'app/bundle.js': ' '.repeat(500_001),
  });
  expect(Object.keys(files)).toEqual(['gate.ts']);
  expect(Object.fromEntries(skipped.map(({ path, why }) => [path, why]))).toEqual({
    'config.js': 'the page gives a module of that name',
    'node_modules/': 'it is not your own code',
    '.git/': 'it is not your own code',
    'README.md': 'it is not code',
    'check.py': 'it is Python',
    'my file.ts': expect.stringContaining('a file name is'),
    'old.js': expect.stringContaining('Line 1 is not UTF-8'),
    'bundle.js': 'it is larger than 500 KB',
  });
});

test('a byte-order mark, UTF-16 and CRLF make no difference', async () => {
  const text = `\ufeff${GATE.replaceAll('\n', '\r\n')}`;
  for (const bytes of [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
    expect((await bring({ 'gate.ts': bytes })).files).toEqual({ 'gate.ts': GATE });
});

test('a file that the present gate imports joins it, and a new gate keeps what it imports', async () => {
  const current = example('Async, in several files');
  expect((await bring({ 'validate.ts': '// mine' }, current)).files).toEqual({
    ...current,
    'validate.ts': '// mine',
  });
  const gate = `import './validate.js';`;
  expect((await bring({ 'gate.ts': gate }, { ...current, 'old.ts': '' })).files).toEqual({
    ...current,
    'gate.ts': gate,
  });
});

test('code that is brought again goes where it was, and keeps its edited adapter', async () => {
  const project = {
    'app/src/safe.ts': 'export const isSafe = (root, file) => 1;',
    'app/config.ts': '',
  };
  const { files } = await bring(project);
  const current = { ...files, 'gate.ts': `${files['gate.ts']}// edited` };
  for (const again of [{ ...project, 'app/src/safe.ts': '// new' }, { 'safe.ts': '// new' }]) {
    expect(await bring(again, current)).toMatchObject({
      files: { ...current, 'own/src/safe.ts': '// new' },
      skipped: [],
    });
  }
});

test('of many files only those that the gate imports are kept, and too many are refused', async () => {
  const { files, skipped } = await bring({
    ...many(300, (n) => [`f${n}.ts`, '']),
    'gate.ts': `import './f7';`,
  });
  expect([Object.keys(files), skipped.length]).toEqual([['gate.ts', 'f7.ts'], 299]);
  const chain = many(300, (n) => [n ? `f${n}.ts` : 'gate.ts', `import './f${n + 1}';`]);
  await expect(bring(chain)).rejects.toThrow(/are 300 files.*takes 200/);
  await expect(bring(many(5001, (n) => [`f${n}.ts`, '']))).rejects.toThrow('more than 5,000 files');
});

test.each([
  [{}, /no JavaScript or TypeScript/],
  [{ 'notes.txt': '' }, /notes.txt was skipped: it is not code/],
  [{ 'SAFE.JS': '' }, /SAFE.JS was skipped: .*ending in .ts, .js/],
  [{ 'config.ts': '' }, /config.ts was skipped: the page gives/],
  [
    { 'gate.ts': new Uint8Array([0x61, 0]), 'other.ts': '' },
    /gate.ts cannot be used: It holds NUL/,
  ],
])('nothing is made of %j', (files, message) => expect(bring(files)).rejects.toThrow(message));

test.each([
  ['Python', 'def check(path):\n    return path'],
  ['Python', 'class Jail:\n    async def check(\n        self, path: str\n    ) -> str: ...'],
  ['Python', 'import os, re\nROOT = os.getcwd()'],
  ['Python', 'from pathlib import Path'],
  ['Go', 'package jail\nfunc (j *Jail) Check(p string) error {}'],
  ['Rust', 'pub fn check(path: &Path) -> bool {}'],
  ['Ruby', 'def safe?(path)\nend'],
  [undefined, `import os from 'os';\nconst script = \`\ndef main():\n\`;`],
  ...EXAMPLES.flatMap(({ files }) => Object.values(files).map((text) => [undefined, text])),
])('pasted text %# is %s', (language, text) => expect(languageOfText(text)).toBe(language));
