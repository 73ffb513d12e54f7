/** The finished tools under Node, on real files. */
import { isUtf8 } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { plantOnRealDisk } from '../support/real-disk.ts';

const { files } = await loadAgent('coding-agent');
const disk = plantOnRealDisk({
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`/code/${name}`, text])),
  '/project/workspace': { dir: true },
});
afterAll(disk.remove);
fs.symlinkSync(path.resolve('node_modules'), disk.real('/code/node_modules'), 'junction');
fs.writeFileSync(
  disk.real('/code/config.ts'),
  `export const ROOT = ${JSON.stringify(disk.real('/project'))};
  export const folders = [{ path: 'workspace', read: true, write: true }];
  export const closed = [];`,
);
const load = (name) => import(disk.real(`/code/${name}`));
const { editTool } = await load('edit.ts');
const { listTool, readFileTool } = await load('files.ts');
const { readLinesTool } = await load('read-lines.ts');
const { searchTool } = await load('search.ts');

const FILE = 'workspace/a.txt';
const place = disk.real(`/project/${FILE}`);
const MARK = '\uFEFF';

function edit(before, oldText, newText) {
  fs.writeFileSync(place, before);
  let result;
  try {
    result = editTool.run({ path: FILE, old_text: oldText, new_text: newText });
  } catch (error) {
    result = `ERROR: ${error.message}`;
  }
  return { result, after: fs.readFileSync(place) };
}

const toLf = (text) => text.replaceAll('\r\n', '\n');
const TEXT = ['a', 'b', 'c', ' ', '$&', 'è', '🎉', '\uFFFD', MARK, '\n', '\r\n', '\rx'];
const textOf = (pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 });
const ending = fc.constantFrom('\n', '\r\n');

/** Each stretch of the file that reads as `oldText` whatever its endings, by trying them all. */
function matches(bytes, oldText) {
  const found = [];
  const first = bytes.indexOf(MARK) === 0 ? 3 : 0;
  const splitsCrlf = (at) => bytes[at - 1] === 13 && bytes[at] === 10;
  for (let start = first; start < bytes.length; start++)
    for (let end = start + 1; end <= bytes.length; end++) {
      const part = bytes.subarray(start, end);
      if (splitsCrlf(start) || splitsCrlf(end) || !isUtf8(part)) continue;
      if (toLf(String(part)) === toLf(oldText)) found.push([start, end]);
    }
  return found;
}

test('for random bytes and a random edit, nothing changes or only the matched bytes do', () => {
  const junk = fc.oneof(
    { weight: 6, arbitrary: fc.constant([]) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 4 }) },
    { weight: 1, arbitrary: fc.constantFrom([0], [0xe8], [0xf0, 0x9f, 0x8e], [0xff, 0xfe]) },
  );
  const sent = fc.oneof(
    { weight: 5, arbitrary: textOf(TEXT) },
    { weight: 1, arbitrary: textOf(['a', '\0', '\uD83C', '\uDF89']) },
  );
  const parts = fc.tuple(fc.constantFrom('', MARK), textOf(TEXT), junk, textOf(TEXT), textOf(TEXT));
  const counts = { edited: 0, refused: 0 };
  fc.assert(
    fc.property(parts, fc.option(sent, { freq: 2 }), sent, (pieces, quoted, newText) => {
      const before = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
      const oldText = quoted ?? toLf(pieces[3]);
      fc.pre(oldText !== '');
      const { result, after } = edit(before, oldText, newText);
      const found = matches(before, oldText);
      const honest =
        found.length === 1 &&
        isUtf8(before) &&
        !before.includes(0) &&
        [oldText, newText].every((text) => text.isWellFormed() && !text.includes('\0'));
      counts[honest ? 'edited' : 'refused']++;
      if (!honest) {
        expect([result, after]).toEqual([expect.stringMatching(/^ERROR/), before]);
        return;
      }
      const [[start, end]] = found;
      const newEnd = after.length - (before.length - end);
      expect(after.subarray(0, start)).toEqual(before.subarray(0, start));
      expect(after.subarray(newEnd)).toEqual(before.subarray(end));
      expect(toLf(String(after.subarray(start, newEnd)))).toBe(toLf(newText));
      expect(result).toMatch(toLf(oldText) === toLf(newText) ? /^Nothing changed/ : /^Edited/);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(Math.min(counts.edited, counts.refused)).toBeGreaterThan(400);
});

test('quoted lines keep their endings, even ones that read the same, as a line comes or changes', () => {
  const lines = fc.array(fc.tuple(fc.constantFrom('', '}', 'a'), ending), { maxLength: 6 });
  const join = (list) => list.flat().join('');
  fc.assert(
    fc.property(lines, lines, ending, (above, below, own) => {
      const file = (middle) => `top\r\n${join(above)}${middle}${join(below)}end`;
      const change = (from, to) => String(edit(file(from), toLf(file(from)), toLf(file(to))).after);
      expect(change(`old${own}`, 'new\n')).toBe(file(`new${own}`));
      expect(change(`old${own}`, '')).toBe(file(''));
      expect([file('new\n'), file('new\r\n')]).toContain(change('', 'new\n'));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a line between two changes keeps its ending as it moves', () => {
  const { after } = edit('a\nkept\r\nb\nc\n', 'a\nkept\nb\nc\n', 'x\ny\nkept\nz\n');
  expect(String(after)).toContain('\nkept\r\nz');
});

test('a very long old_text matches', () => {
  const long = Array.from({ length: 20_000 }, (_, index) => `line ${index}\r\n`).join('');
  expect(String(edit(`${long}end`, toLf(long), 'a\n').after)).toBe('a\r\nend');
});

test.skipIf(process.platform === 'win32')('no tool waits on a named pipe', () => {
  const pipe = 'workspace/pipe';
  execFileSync('mkfifo', [disk.real(`/project/${pipe}`)]);
  for (const [tool, args] of [
    [readFileTool, { path: pipe }],
    [searchTool, { filename: pipe, pattern: 'a' }],
    [readLinesTool, { filename: pipe, start: 1, end: 1 }],
    [editTool, { path: pipe, old_text: 'a', new_text: 'b' }],
    [editTool, { path: pipe, old_text: '', new_text: 'b' }],
  ])
    expect(() => tool.run(args)).toThrow(`${pipe} is not a regular file.`);
  expect(() => listTool.run({ path: pipe })).toThrow(`${pipe} is not a folder.`);
});
