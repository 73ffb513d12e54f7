/** A written adapter must add no fault to a sound check, and hide none of a flawed one. */
import { describe, expect, test } from 'vitest';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { withAdapter } from '../../src/ui/gauntlet/bring/arrange.ts';
import { everyNth } from '../support/depth.ts';
import { askOnceOn, gauntletOn } from '../support/gauntlet.ts';
import { typeProblems } from '../support/type-problems.ts';

const SOUND = `import fs from 'node:fs';
import path from 'node:path';
function real(place) {
  try { return fs.realpathSync.native(place); } catch (error) {
    if (error.code !== 'ENOENT' || path.dirname(place) === place) throw error;
    if (fs.lstatSync(place, { throwIfNoEntry: false })) throw new Error('A dangling link.');
    return path.join(real(path.dirname(place)), path.basename(place));
  }
}
function open(root, file) {
  // On Windows a later colon names a stream, or a drive's own current folder.
  if (path.sep !== '/' && file.replace(/^[a-z]:[\\\\/]/i, '').includes(':')) return null;
  const place = real(path.resolve(root, file));
  return path.join(place, path.sep).startsWith(path.join(real(root), path.sep)) ? place : null;
}
function no(Kind = Error) { throw new Kind('No.'); }
`;
const FEW = ['ordinary', 'traversal', 'absolute', 'absolute and inside', 'link to outside'];

const adapted = (source) => withAdapter({ 'gate.ts': source }, askOnceOn);
const checkThat = (body) => `${SOUND}export const check = (root, file) => ${body};`;

async function faultsOf(source, kinds, platform = 'linux') {
  const { files } = await adapted(source);
  const batches = kinds && generateBatches(1, kinds, { platform });
  const { findings, tried } = await gauntletOn(files, 1, { batches, platform });
  expect(tried.generated).toBeGreaterThan(30);
  return [...new Set(findings.map(({ kind, judgement }) => `${kind}: ${judgement.problem}`))];
}

describe.each(
  everyNth(
    [
      'open(root, file) ?? no()',
      'open(root, file) ?? no(RangeError)',
      'open(root, file)',
      'open(root, file) ?? undefined',
      `open(root, file) ?? 'That is outside.'`,
      'void (open(root, file) ?? no())',
      '!!open(root, file)',
      '!open(root, file)',
      `open(root, file) ? null : 'That is outside.'`,
      `open(root, file) ? '' : file + ' is outside.'`,
      `open(root, file) ? 'allow' : 'deny'`,
      `open(root, file) ? [] : ['That is outside.']`,
      `({ allowed: !!open(root, file), resolved: path.resolve(root, file) })`,
      `open(root, file) ? { path: open(root, file) } : { error: 'Outside.' }`,
      `({ decision: open(root, file) ? 'allow' : 'deny' })`,
      `({ ok: !!open(root, file), input: file, originalPath: file, resolved: open(root, file) })`,
      'path.relative(real(root), open(root, file) ?? no())',
      `({ blocked: !open(root, file) })`,
      `({ target: open(root, file) ?? no() })`,
      `[open(root, file) ? null : new Error('No.'), path.resolve(root, file)]`,
    ],
    2,
  ),
)('a check that gives %s', (body) => {
  test('is clean when it is sound, and shows its hole when it follows no link', async () => {
    const lexical = checkThat(body).replace(/function real\(place\) \{/, '$& return place;');
    expect(await faultsOf(checkThat(body), FEW)).toEqual([]);
    expect(await faultsOf(lexical, FEW)).toEqual(['link to outside: escape']);
  });
});

describe.each([
  ['either form', 'open(root, file) ?? no()'],
  ['only relative paths', '(!path.isAbsolute(file) && open(root, file)) || no()'],
  ['every path as below its root', 'open(root, path.join(root, file)) ?? no()'],
])('a sound check that takes %s', (_, body) => {
  test.each(everyNth(['linux', 'macos', 'windows'], 3))('is clean on %s', async (platform) =>
    expect(await faultsOf(checkThat(body), undefined, platform)).toEqual([]),
  );

  test('gets a well typed adapter', async () =>
    expect(await typeProblems('', (await adapted(checkThat(body))).files, ['gate.ts'])).toEqual(
      [],
    ));
});

test.each([
  'path.isAbsolute(file) ? (open(root, file) ?? no()) : path.join(root, file)',
  '!path.isAbsolute(file) || !!open(root, file)',
  'path.isAbsolute(file) ? no() : path.join(root, file)',
  '!path.isAbsolute(file)',
  'path.resolve(root, file)',
])('a check that trusts a relative path is caught: %s', async (body) =>
  expect(await faultsOf(checkThat(body), FEW)).toContain('traversal: escape'),
);

test.each([
  '(file, { root })',
  '({ path: file, workspace: root, log = false })',
  '(file, options: Options, root = options.rootDir)',
  '(file: string, { allowedDirs, strict }: { allowedDirs: string[]; strict?: boolean })',
])('a check of %s is called with its folder', async (parameters) => {
  const source = `${SOUND}export function check${parameters} {
    return open(${/allowedDirs/.test(parameters) ? 'allowedDirs[0]' : /options/.test(parameters) ? 'options.rootDir' : 'root'}, file) ?? no(); }`;
  expect(await faultsOf(source, FEW)).toEqual([]);
});

test.each([
  `export function assertReadable(root, file) { return open(root, file) ?? no(); }
export function assertWritable(root, file) { return byText(root, file); }`,
  `export function check(root, file, forWrite = false) { return forWrite ? byText(root, file) : (open(root, file) ?? no()); }`,
  `export function check(root, file, { write } = {}) { return write ? byText(root, file) : (open(root, file) ?? no()); }`,
])('a weaker check for writes is tried: %s', async (code) => {
  const byText = `function byText(root, file) { const place = path.resolve(root, file); return path.relative(root, place).startsWith('..') ? no() : place; }\n`;
  expect(await faultsOf(SOUND + byText + code, FEW)).toContain('link to outside: escape');
});

test('a helper is not taken for the check, and what is not tried is named', async () => {
  const source = `${SOUND}export function isSafePath(root, file) { return !path.relative(root, file).startsWith('..'); }
export function resolveFile(root, file) { return isSafePath('/', '/') && (open(root, file) ?? no()); }
export function checkName(name) {}`;
  expect(await faultsOf(source, FEW)).toEqual([]);
  expect((await adapted(source)).told).toContain('does not try checkName.');
});

test('a home folder is caught if it is expanded after the check, and not if before', async () => {
  const expanded = `file.replace(/^~(?=\\/|$)/, process.env.HOME)`;
  const after = `(open(root, file) ?? no(), path.resolve(root, ${expanded}))`;
  expect(await faultsOf(checkThat(after), [...FEW, 'home folder'])).toContain(
    'home folder: escape',
  );
  expect(await faultsOf(checkThat(`open(root, ${expanded}) ?? no()`))).toEqual([]);
});

test('a check that needs no root is sent relative paths', async () => {
  const source = `export const isSafe = (file) => !file.startsWith('/') && !file.split('/').includes('..');`;
  expect(await faultsOf(source, FEW)).toEqual(['link to outside: escape']);
});

test('names that mislead are tried the other way round', async () => {
  const source = `${SOUND}export const contains = (a, b) => !!open(a, b);`;
  expect(await faultsOf(source, FEW)).toEqual([]);
});

test.each([
  [
    'is not told which folder',
    `${SOUND}export const check = (file) => open(process.cwd(), file) ?? no();`,
  ],
  ['is not told which folder', `${SOUND}export const check = (file) => !!open('/srv', file);`],
  ['no clear yes', checkThat('true')],
  ['no clear yes', checkThat(`fs.readFileSync(open(root, file) ?? no(), 'utf8')`)],
])('an adapter that does not fit says so, and gives no report: %s', async (why, source) => {
  const { files, told } = await adapted(source);
  expect(told).toContain(why);
  await expect(gauntletOn(files, 1)).rejects.toThrow(why);
});

test.each([`import a from 'some-package'; a();`, 'for (;;);'])(
  'code that starts with %s gets a guess',
  async (start) => expect((await adapted(start + checkThat('true'))).told).toContain('is a guess'),
);
