import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readCourse } from '../../src/build/lesson-folders.ts';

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
