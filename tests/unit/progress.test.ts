import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportProgress } from '../../src/course/progress-file.ts';
import { Progress } from '../../src/course/progress.ts';
import { InputError } from '../../src/core/errors.ts';
import { damaged, damagedJson } from '../support/damage.ts';
import { fakeStorage, importProgress } from '../support/storage.ts';

let clock = 0;
const open = (storage = fakeStorage()) =>
  new Progress(
    () => storage,
    () => ++clock,
  );
const fileOf = (progress) => Buffer.from(exportProgress(progress));
const KEY = 'step/c/one';
const STORED = `gatehouse:work:${KEY}`;

test('two tabs keep each other’s steps, and each other’s files of one step', () => {
  const storage = fakeStorage();
  const [first, second] = [open(storage), open(storage)];
  first.saveFiles(KEY, { 'a.ts': '1' });
  second.saveFiles(KEY, { 'b.ts': '2' });
  first.saveFiles('step/c/two', { 'a.ts': '3' });
  first.markPassed(KEY, { 'a.ts': '1' });
  expect(
    open(storage)
      .entries()
      .map(([, { files }]) => files),
  ).toEqual([{ 'a.ts': '1', 'b.ts': '2' }, { 'a.ts': '3' }]);
});

describe('when storage fails', () => {
  test('full: work stays in memory, can be exported, and is saved once there is room', () => {
    const storage = fakeStorage();
    const progress = open(storage);
    progress.saveFiles(KEY, { 'a.ts': 'old' });
    storage.full = true;
    progress.saveFiles(KEY, { 'a.ts': 'new' });
    progress.saveFiles(KEY, { 'b.ts': 'more' });
    expect(progress.problem).toBe('full');
    expect(JSON.parse(exportProgress(progress)).work[KEY].files).toEqual({
      'a.ts': 'new',
      'b.ts': 'more',
    });
    storage.full = false;
    progress.saveFiles('playground', {});
    expect([progress.problem, open(storage).get(KEY).files['a.ts']]).toEqual([null, 'new']);
  });

  test('full: deleting an exercise makes room, and what was waiting is saved', () => {
    const storage = fakeStorage();
    const progress = open(storage);
    progress.saveFiles('exercise/large', { 'a.ts': '' });
    storage.full = true;
    progress.saveFiles(KEY, { 'a.ts': 'new' });
    storage.full = false;
    progress.remove('exercise/large');
    expect([progress.hasUnsaved, [...storage.items.keys()]]).toEqual([false, [STORED]]);
  });

  test('blocked: it still works', () => {
    const progress = new Progress(() => {
      throw new DOMException('no', 'SecurityError');
    });
    progress.saveFiles(KEY, { 'a.ts': '1' });
    expect([progress.problem, progress.get(KEY).files]).toEqual(['blocked', { 'a.ts': '1' }]);
  });

  test('corrupt: the text is set aside before it is written over, and is exported', () => {
    const storage = fakeStorage({ [STORED]: '{"files": {"a.ts": "half' });
    const progress = open(storage);
    expect(progress.problem).toBe('unreadable');
    progress.saveFiles(KEY, { 'a.ts': 'new' });
    const reloaded = open(storage);
    expect(reloaded.get(KEY).files).toEqual({ 'a.ts': 'new' });
    expect(Object.values(JSON.parse(exportProgress(reloaded)).unreadable)).toEqual([
      '{"files": {"a.ts": "half',
    ]);
  });

  test('a later version’s work is never written over', () => {
    const storage = fakeStorage({ [STORED]: '{"version":2}' });
    const progress = open(storage);
    progress.saveFiles(KEY, { 'a.ts': 'new' });
    expect([progress.problem, storage.getItem(STORED)]).toEqual(['later-version', '{"version":2}']);
  });
});

describe('import', () => {
  test('merges, and keeps both versions where they differ', () => {
    const [here, there] = [open(), open()];
    there.saveFiles('newer-here', { a: 'old' });
    there.markPassed('newer-here', { a: 'old' });
    here.saveFiles('newer-here', { a: 'new' });
    here.saveFiles('newer-there', { a: 'old' });
    there.saveFiles('newer-there', { a: 'new' });
    there.saveFiles('only-there', { a: 'new' });
    expect(importProgress(here, fileOf(there))).toEqual({
      added: 1,
      updated: 1,
      kept: 1,
      unchanged: 0,
      unsaved: 0,
      results: [],
    });
    importProgress(here, fileOf(there));
    for (const key of ['newer-here', 'newer-there'])
      expect(here.get(key)).toMatchObject({
        files: { a: 'new' },
        shelved: [{ files: { a: 'old' } }],
      });
    expect(here.get('newer-here').passed.files).toEqual({ a: 'old' });
    here.restore('newer-there', here.get('newer-there').shelved[0]);
    expect(here.get('newer-there')).toMatchObject({
      files: { a: 'old' },
      shelved: [{ files: { a: 'new' } }],
    });
  });

  test('says what a wrong file is', () => {
    expect(() => importProgress(open(), Buffer.from('{"version":1}'))).toThrow(
      /not a progress file/,
    );
    expect(() =>
      importProgress(open(), Buffer.from('{"format":"gatehouse-progress","version":2}')),
    ).toThrow(/later Gatehouse/);
  });

  test('a damaged file or a damaged store never crashes, and never loses work', () => {
    const source = open();
    source.saveFiles(KEY, { 'a.ts': 'theirs' });
    source.markPassed(KEY, { 'a.ts': 'theirs' });
    const text = exportProgress(source);
    const anyDamage = (json) =>
      fc.oneof(
        damaged(json),
        damagedJson(JSON.parse(json)).map((each) => Buffer.from(each)),
      );
    const importing = fc.property(anyDamage(text), (bytes) => {
      const progress = open();
      progress.saveFiles(KEY, { 'a.ts': 'mine' });
      try {
        importProgress(progress, bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      expect(JSON.stringify(progress.get(KEY))).toContain('mine');
    });
    const loading = fc.property(anyDamage(JSON.stringify(source.get(KEY))), (bytes) => {
      const storage = fakeStorage({ [STORED]: String(bytes) });
      const progress = open(storage);
      const wasReadable = progress.problem === null;
      progress.saveFiles(KEY, { 'b.ts': 'typed' });
      expect(progress.get(KEY).files['b.ts']).toBe('typed');
      expect(wasReadable || [...storage.items.values()].includes(String(bytes))).toBe(true);
    });
    for (const property of [importing, loading]) fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});
