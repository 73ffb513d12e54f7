import { expect, test } from 'vitest';
import { show } from '../../src/core/show.ts';
import { cut, head, tail } from '../../src/core/text.ts';

test('a cut is marked, and a text that fits is left alone', () => {
  expect([cut('abcd', 3), cut('abc', 3), head('abcd', 3), tail('abcd', 3)]).toEqual([
    'abc…',
    'abc',
    'abc',
    'bcd',
  ]);
});

test('a cut inside an emoji leaves no half of it', () => {
  expect([cut('a🙂b', 2), cut('a🙂b', 3), tail('a🙂b', 2), tail('a🙂b', 3)]).toEqual([
    'a…',
    'a🙂…',
    'b',
    '🙂b',
  ]);
  expect(show('🙂'.repeat(1000)).isWellFormed()).toBe(true);
});

test('a shortened text is counted in its own code points', () => {
  expect(show('🍅\n'.repeat(1500))).toMatch(/ \(3000 characters\)$/);
});
