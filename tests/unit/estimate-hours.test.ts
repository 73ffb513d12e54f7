import { expect, test } from 'vitest';
import { estimateHours } from '../../src/build/estimate-hours.ts';

const step = (changes) => ({ html: '', starter: {}, solution: {}, optional: false, ...changes });
const lines = (count) => Array.from({ length: count }, (_, at) => `line${at};\n`).join('');

test('counts the words of the story and the task, and not their markup', () => {
  const html = '<a href="x" title="y">word</a> '.repeat(6000);
  expect(estimateHours([step({ html })])).toBe(1);
  expect(estimateHours([step({ html, task: html })])).toBe(2);
});

test('counts the lines that the answer adds, and not those that were given', () => {
  const solution = { 'a.ts': lines(200) };
  expect(estimateHours([step({ starter: { 'a.ts': '' }, solution })])).toBe(2);
  expect(estimateHours([step({ starter: { 'a.ts': lines(190) }, solution })])).toBe(0.5);
});

test('leaves out optional steps', () => {
  expect(estimateHours([step({}), step({ html: 'word '.repeat(9000), optional: true })])).toBe(0.5);
});
