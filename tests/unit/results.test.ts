import { expect, test } from 'vitest';
import { best, MOST_PAID_RESULTS, pack, surplus, unpack } from '../../src/course/results.ts';

let clock = 0;
const result = (id, facts = {}) => ({
  id,
  work: 'w',
  name: 'table',
  startedAt: ++clock,
  done: 2,
  total: 2,
  ...facts,
});

test('the last whole result is shown, or else the one that got furthest', () => {
  const [further, stopped] = [result('further', { done: 2, total: 3 }), result('s', { done: 1 })];
  expect(best([further, stopped]).id).toBe('further');
  const whole = [result('old'), result('new')];
  expect(best([...whole, result('s', { done: 1 }), result('r', { refusal: '401' })]).id).toBe(
    'new',
  );
});

test('a whole result that was paid for gives way only to others like it, in its own table', () => {
  const many = (facts) =>
    Array.from({ length: MOST_PAID_RESULTS }, () => result(`later ${clock}`, facts));
  const paid = result('paid', { model: 'm' });
  const others = [{}, { model: 'm', done: 1 }, { model: 'm', name: 'another' }].flatMap(many);
  expect(surplus([paid, ...others])).toHaveLength(MOST_PAID_RESULTS - 1);
  expect(surplus([paid, ...others])).not.toContain('paid');
  expect(surplus([paid, ...many({ model: 'm' })])).toEqual(['paid']);
});

test('packing loses nothing, and damage is noticed', async () => {
  const code = { 'a.ts': 'Café 🙂 \ud800', 'b.ts': 'b' };
  const runs = [code, { ...code, 'b.ts': 'a variant’s' }].map((own, cell) => ({
    cell: String(cell),
    setup: { code: own },
    transcript: { version: 1, answer: 'Done.' },
  }));
  const whole = result('id', { code, runs });
  const stored = await pack(whole);
  expect(await unpack(stored)).toEqual(whole);
  const bytes = Buffer.from(stored.packed, 'base64');
  bytes[60] ^= 1;
  for (const packed of [bytes.toString('base64'), stored.packed.slice(0, -8), '', '%'])
    expect(await unpack({ ...stored, packed })).toBeUndefined();
});
