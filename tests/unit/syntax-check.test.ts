import { expect, test } from 'vitest';
import { Program } from '../../src/sandbox/program.ts';
import { newSandbox } from '../support/engine.ts';

const checking = (sources) => {
  const program = new Program(Object.fromEntries(sources.map((text, at) => [`f${at}.ts`, text])));
  return newSandbox().use({ program, config: {} }, (guest) =>
    sources.forEach((_, at) => guest.checkSyntax(`f${at}.ts`)),
  );
};

test('valid code passes, whatever its bytes are', async () => {
  const sources = Array.from({ length: 200 }, (_, at) => `/*${'x'.repeat(at)}\x03\0\0\0*/`);
  await expect(checking(sources)).resolves.toBeUndefined();
});

test('none of it runs, and what it imports need not exist', () =>
  expect(checking([`import './gone.ts'; throw new Error('It ran.');`])).resolves.toBeUndefined());

test('a fault that only a module has is found, on its line', () =>
  expect(checking(['\nfunction a() {}\nfunction a() {}'])).rejects.toMatchObject({
    error: { doesNotCompile: true, line: 3 },
  }));
