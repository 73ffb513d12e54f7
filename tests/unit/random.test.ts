import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { WORDS } from '../../src/core/words.ts';

const words = WORDS.trim().split(/\s+/);
const draw = (seed, length) => {
  const random = new Random(seed);
  return Array.from({ length }, () => random.word());
};

test('every real word is given once before any is made up', () => {
  expect(draw(1, words.length).sort()).toEqual(words);
});

test('no word is given twice, or is part of another', () => {
  const given = draw(2, 5000);
  expect(new Set(given).size).toBe(5000);
  expect(given.filter((word) => !/^[a-z]{6}$/.test(word))).toEqual([]);
});

test('the seed decides the words', () => {
  expect(draw(3, 8)).toEqual(draw(3, 8));
  expect(draw(3, 8)).not.toEqual(draw(4, 8));
});

test('no word is in an agent’s or a check’s own text, where a search would find it', () => {
  const text = fs
    .readdirSync('lessons', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => fs.readFileSync(`lessons/${name}`, 'utf8').toLowerCase())
    .join('\n');
  const found = words.filter((word) => text.includes(word));
  expect(found, 'Take these out of src/core/words.ts').toEqual([]);
});
