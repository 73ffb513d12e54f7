/** A quick assignment of three steps. The second and third need the first one's file. */
const testsOf = (name, expression, wanted) => `import assert from 'node:assert';
import { test } from './testing.ts';
import { double } from './double.ts';
import { quad } from './quad.ts';
test('${name}', () => assert.equal(${expression}, ${wanted}, 'It is not ${wanted}.'));`;

export const DOUBLE = 'export const double = (n) => n * 2;';
export const QUAD = `import { double } from './double.ts'; export const quad = (n) => double(double(n));`;
export const ROUNDED = 'export const double = (n) => Math.round(n * 2);';

export const SMALL = {
  version: 1,
  title: 'Numbers',
  code: {
    'double.ts': 'export const double = (n) => n;',
    'quad.ts': 'export const quad = (n) => n;',
  },
  steps: [
    ['Double', 'double.ts', 'double(2)', 4],
    ['Quad', 'quad.ts', 'quad(2)', 8],
    ['Round', 'double.ts', 'double(0.4)', 1],
  ].map(([title, file, expression, wanted]) => ({
    title,
    brief: `Make ${expression} give ${wanted}.`,
    editable: [file],
    code: { 'marks.test.ts': testsOf(`${title} works`, expression, wanted) },
    expect: { tests: 'marks.test.ts' },
  })),
};

export const RIGHT = [{ 'double.ts': DOUBLE }, { 'quad.ts': QUAD }, { 'double.ts': ROUNDED }];

export const answerOf = (student, answers = RIGHT, scenario = SMALL) => ({
  ...scenario,
  student,
  steps: scenario.steps.map((step, index) => ({ ...step, answer: answers[index] })),
});
