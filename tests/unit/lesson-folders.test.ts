import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { withDemos } from '../../src/build/demos.ts';
import { readNearMisses } from '../../src/build/near-misses.ts';
import {
  courseFolders,
  readAgentFiles,
  readCourse,
  readWrittenCourse,
} from '../../src/build/read-course.ts';
import { overlay } from '../../src/course/overlay.ts';
import { typeProblems } from '../support/type-problems.ts';

const COURSE = { id: 'write-file', path: 'lessons/02-write-file' };
let copy;
const inCopy = (name) => path.join(copy.path, name);

beforeEach(() => {
  copy = { ...COURSE, path: fs.mkdtempSync(path.join(os.tmpdir(), 'course-')) };
  fs.cpSync(COURSE.path, copy.path, { recursive: true });
});
afterEach(() => fs.rmSync(copy.path, { recursive: true }));

test('hidden files in a step’s folders change nothing', () => {
  fs.writeFileSync(inCopy('01-write-tool/solution/.DS_Store'), 'x');
  fs.writeFileSync(inCopy('01-write-tool/starter/.harness.ts.swp'), 'x');
  expect(readCourse(copy)).toEqual(readCourse(COURSE));
});

test('a copied step that was not renamed is refused, since the two would share saved work', () => {
  fs.cpSync(inCopy('01-write-tool'), inCopy('99-write-tool'), { recursive: true });
  expect(() => readCourse(copy)).toThrow(/99-write-tool: an earlier folder already has the id/);
});

test('every course has its file of tests', () => {
  for (const { id } of courseFolders())
    expect(fs.readFileSync(`tests/lessons/${id}.test.ts`, 'utf8')).toContain(`testCourse('${id}')`);
});

test('the type check of lessons can fail', async () => {
  const source = `import { z } from 'zod'; import fs from 'fs';\nconst n: number = z.string().parse(fs.readFileSync('a', 'utf8'));`;
  expect(await typeProblems('it', { 'a.ts': source })).toEqual([
    `it a.ts:2 Type 'string' is not assignable to type 'number'.`,
  ]);
});

test('a course can build another course’s agent', () => {
  fs.rmSync(inCopy('agent'), { recursive: true });
  fs.writeFileSync(
    inCopy('course.md'),
    '---\ntitle: Again\nsummary: Again.\nagent: write-file\n---\n',
  );
  expect(readCourse({ ...copy, id: 'again' })).toMatchObject({
    id: 'again',
    agent: 'write-file',
    steps: readCourse(COURSE).steps,
  });
});

test('a course is plain data, and the overlay leaves it as it was', async () => {
  const written = await withDemos(readWrittenCourse(COURSE), { path: path.resolve(COURSE.path) });
  const sent = JSON.parse(JSON.stringify(written));
  const files = Object.freeze(readAgentFiles('write-file'));
  expect(written.steps[0].demo.task).toBeTruthy();
  expect(overlay(sent, files)).toEqual(overlay(written, files));
  expect(sent).toEqual(written);
});

test.each([
  ['solution/other.ts', '', /write-file\/write-tool: solution\/other.ts is not listed under edit/],
  ['lesson.md', '---\ntitle: A\nhints: [B]\nedit: [gone.ts]\n---\n', /no file named gone.ts/],
  ['lesson.md', '---\ntitle: A\nhints: [B]\n---\n', /not listed under edit/],
  ['lesson.md', '---\ntitle: A\nhints: [B]\npanel: Lab\n---\n', /Panel.svelte is missing/],
  ['lesson.md', 'No front matter.', /lesson.md: it must start with front matter/],
])('a fault in %s is named: %#', (name, text, message) => {
  fs.writeFileSync(inCopy(`01-write-tool/${name}`), text);
  expect(() => readCourse(copy)).toThrow(message);
});

describe('near misses', () => {
  const SOLUTION = { 'a.ts': 'one aaa two', 'b.ts': 'three' };
  const MISTAKE = { name: 'm', file: 'a.ts', find: 'one', replace: '$&1', check: 'c', says: 's' };
  const read = (...mistakes) => {
    fs.writeFileSync(inCopy('mistakes.yaml'), JSON.stringify(mistakes));
    return readNearMisses(copy.path, SOLUTION);
  };

  test('edits are made in order, as plain text, in one file or several', () => {
    const also = [
      { find: '1 aaa', replace: '' },
      { file: 'b.ts', find: 'three', replace: '3' },
    ];
    expect(read({ ...MISTAKE, also })).toEqual([
      { name: 'm', files: { 'a.ts': '$& two', 'b.ts': '3' }, caughtBy: { check: 'c', says: 's' } },
    ]);
  });

  test('whole files stand beside them', () => {
    fs.mkdirSync(inCopy('wrong/rewrite'), { recursive: true });
    fs.writeFileSync(inCopy('wrong/.DS_Store'), '');
    fs.writeFileSync(inCopy('wrong/rewrite/a.ts'), 'new');
    fs.writeFileSync(inCopy('wrong/rewrite/caught-by.json'), '{ "check": "d", "says": "t" }');
    expect(read(MISTAKE)[1]).toEqual({
      name: 'rewrite',
      files: { 'a.ts': 'new' },
      caughtBy: { check: 'd', says: 't' },
    });
  });

  test.each([
    [{ find: 'gone' }, /mistakes.yaml: m: .*"gone" is nowhere in the solution's a.ts/],
    [{ find: 'o' }, /"o" is more than once/],
    [{ find: 'aa' }, /"aa" is more than once/],
    [{ file: 'c.ts' }, /c.ts is not listed under edit/],
    [{ says: undefined }, /mistakes.yaml: .*says/s],
    [{ with: '' }, /Unrecognized key: "with"/],
  ])('drift and slips fail loudly: %j', (change, message) => {
    expect(() => read({ ...MISTAKE, ...change })).toThrow(message);
  });

  test('two cannot share a name', () => {
    expect(() => read(MISTAKE, MISTAKE)).toThrow(/two near misses are named m/);
  });
});
