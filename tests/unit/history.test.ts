import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FEWEST_VERSIONS, MOST_VERSIONS } from '../../src/course/history.ts';
import { exportProgress } from '../../src/course/progress-file.ts';
import { Progress } from '../../src/course/progress.ts';
import { fakeStorage, importProgress } from '../support/storage.ts';

const KEY = 'step/c/one';
const STORED = `gatehouse:work:${KEY}`;
let clock = 0;
const open = (storage = fakeStorage()) =>
  new Progress(
    () => storage,
    () => ++clock,
  );
const fileOf = (progress) => Buffer.from(exportProgress(progress));
const versionsOf = (progress) => progress.get(KEY)?.shelved ?? [];
const historyOf = (progress) => versionsOf(progress).map(({ files }) => files.a);

/**
 * Two tabs on one storage, which hear of each other's writes only when told to. With `cached`, a
 * tab's reads are as late as its events, as they are between two of Chrome's processes.
 */
function browser(cached) {
  const disk = fakeStorage();
  const tabs = [0, 1].map((index) => {
    const cache = cached ? fakeStorage() : disk;
    const storage = Object.create(cache);
    storage.setItem = (key, value) => {
      disk.setItem(key, value);
      cache.setItem(key, value);
      // A write comes after all that was on its way, so those no longer reach this tab's cache.
      if (cached) tab.inbox = tab.inbox.filter(([other]) => other !== key);
      tabs[1 - index].inbox.push([key, value]);
    };
    const tab = {
      inbox: [],
      progress: open(storage),
      hear() {
        const [key, value] = tab.inbox.shift() ?? [];
        if (key && cached) cache.setItem(key, value);
        if (key) tab.progress.refresh(key);
      },
      reload: () => (tab.progress = open(storage)),
    };
    return tab;
  });
  function settle() {
    disk.full = false;
    for (const { progress } of tabs) progress.saveFiles('step/c/other', {});
    for (let round = 0; tabs.some(({ inbox }) => inbox.length > 0); round++) {
      expect(round, 'the tabs stop answering each other').toBeLessThan(200);
      for (const tab of tabs) tab.hear();
    }
  }
  return { disk, tabs, settle };
}

const actions = fc.array(
  fc.record({
    tab: fc.nat(1),
    file: fc.constantFrom('a', 'b'),
    pick: fc.nat(50),
    does: fc.constantFrom(
      ...['type', 'type', 'type', 'hear', 'hear', 'reset', 'solution', 'preset', 'undo', 'swap'],
      ...['discard', 'importOld', 'importNew', 'pass', 'reload', 'fill', 'free'],
    ),
  }),
  { maxLength: MOST_VERSIONS, size: 'max' },
);

test.each([false, true])('no text that was ever current is lost (late reads: %s)', (cached) => {
  const property = fc.property(actions, (steps) => {
    const { disk, tabs, settle } = browser(cached);
    /** The model: every text that a tab has shown, but for those knowingly typed over or discarded. */
    const owed = new Set();
    tabs[0].progress.update(KEY, (work) => ({ ...work, fromTheFuture: 1 }));
    settle();

    for (const [turn, { tab, does, file, pick }] of steps.entries()) {
      const { progress, hear, reload } = tabs[tab];
      const text = `text ${turn}`;
      const version = versionsOf(progress)[pick % versionsOf(progress).length];
      const bring = (updatedAt) => {
        const work = { [KEY]: { version: 1, files: { [file]: text }, updatedAt } };
        const json = JSON.stringify({ format: 'gatehouse-progress', version: 1, work });
        importProgress(progress, Buffer.from(json));
        owed.add(text);
      };
      const replace = (files) => progress.replace(KEY, files, does);
      const act = {
        type() {
          owed.delete(progress.get(KEY).files[file]);
          progress.saveFiles(KEY, { [file]: text });
          owed.add(text);
        },
        hear,
        reset: () => replace({}),
        solution: () => replace({ a: 'solved a', b: 'solved b' }),
        preset: () => replace({ [file]: text }),
        undo: () => progress.undo(KEY),
        swap: () => version && progress.restore(KEY, version),
        discard() {
          if (!version) return;
          progress.discard(KEY, version);
          for (const each of Object.values(version.files)) owed.delete(each);
        },
        importOld: () => bring(1),
        importNew: () => bring(++clock),
        pass: () => progress.markPassed(KEY, progress.get(KEY).files),
        // A tab that closes in the instant of a clash cannot mend it.
        reload: () => (settle(), reload()),
        fill: () => (disk.full = true),
        free: () => (disk.full = false),
      };
      const before = progress.lastReplacement(KEY);
      act[does]();
      if (![before, undefined].includes(progress.lastReplacement(KEY)))
        for (const each of Object.values(progress.get(KEY).files)) owed.add(each);
    }

    settle();
    const work = open(disk).get(KEY);
    const kept = [work, ...(work.shelved ?? [])].flatMap(({ files }) => Object.values(files));
    expect(kept).toEqual(expect.arrayContaining([...owed]));
    expect(work.fromTheFuture).toBe(1);
    for (const { progress } of tabs) expect(progress.get(KEY)).toEqual(work);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 * Number(process.env.SEEDS ?? 1) });
});

describe('a replacement', () => {
  test('that changes nothing writes nothing', () => {
    const storage = fakeStorage();
    const progress = open(storage);
    progress.replace(KEY, {}, 'Reset.');
    expect([storage.length, progress.lastReplacement(KEY)]).toEqual([0, undefined]);
    progress.saveFiles(KEY, { a: '1', b: '2' });
    const before = storage.getItem(STORED);
    progress.replace(KEY, { b: '2', a: '1' }, 'Again.');
    expect(storage.getItem(STORED)).toBe(before);
  });

  test('is undone to the user’s own work, however many presets were tried, and redone', () => {
    const progress = open();
    progress.saveFiles(KEY, { a: 'mine' });
    for (let count = 0; count < 3 * MOST_VERSIONS; count++)
      progress.replace(KEY, { a: `preset ${count}` }, 'A preset.');
    expect(historyOf(progress)).toHaveLength(MOST_VERSIONS);
    expect(historyOf(progress)).toContain('mine');
    progress.undo(KEY);
    expect(progress.get(KEY).files).toEqual({ a: 'mine' });
    progress.undo(KEY);
    expect(progress.get(KEY).files).toEqual({ a: `preset ${3 * MOST_VERSIONS - 1}` });
  });

  test.each([
    [1, MOST_VERSIONS],
    [100_000, 9],
    [600_000, FEWEST_VERSIONS],
  ])('of texts of %i characters keeps the latest %i that were typed', (size, count) => {
    const progress = open();
    for (let turn = 1; turn <= 40; turn++) {
      progress.saveFiles(KEY, { a: String(turn).padEnd(size) });
      progress.replace(KEY, { a: `preset ${turn}` }, 'A preset.');
      progress.replace(KEY, {}, 'Reset.');
    }
    expect(historyOf(progress).map(Number).filter(Boolean)).toEqual(
      Array.from({ length: count }, (_, index) => 40 - index),
    );
  });
});

describe('what is known of some files goes with them', () => {
  const facts = { foreign: true, borrowed: ['a'], seen: { a: { earlier: 'text' } } };

  test('through the history', () => {
    const progress = open();
    progress.saveFiles(KEY, { a: 'theirs' }, facts);
    progress.replace(KEY, { a: 'preset' }, 'A preset.', { foreign: false, borrowed: [] });
    progress.restore(KEY, versionsOf(progress)[0]);
    expect(progress.get(KEY)).toMatchObject(facts);
    expect(versionsOf(progress)).toMatchObject([{ foreign: false, borrowed: [] }]);
  });

  test('through an import, whichever side wins', () => {
    const [older, newer] = [open(), open()];
    older.saveFiles(KEY, { a: 'old' }, { ...facts, later: 'field' });
    newer.saveFiles(KEY, { a: 'new' });
    const files = [fileOf(newer), fileOf(older)];
    for (const [index, progress] of [older, newer].entries()) {
      importProgress(progress, files[index]);
      const { foreign, borrowed, seen, later, shelved } = progress.get(KEY);
      expect([foreign, borrowed, seen, later]).toEqual([undefined, undefined, undefined, 'field']);
      expect(shelved).toMatchObject([facts]);
    }
  });
});

describe('an import', () => {
  test('never hides an answer behind a step that was reset, on either side', () => {
    const [answered, reset] = [open(), open()];
    answered.saveFiles(KEY, { a: 'answer' });
    reset.saveFiles(KEY, { a: 'a try' });
    reset.replace(KEY, {}, 'Reset.');
    const files = [fileOf(reset), fileOf(answered)];
    for (const [index, progress] of [answered, reset].entries()) {
      importProgress(progress, files[index]);
      expect([progress.get(KEY).files.a, historyOf(progress)]).toEqual(['answer', ['a try']]);
    }
  });

  test('into storage that fills tries each entry about once, and counts what was not saved', () => {
    const source = open();
    for (let index = 0; index < 900; index++) source.saveFiles(`exercise/${index}`, { a: 'x' });
    source.saveFiles(KEY, { a: 'a lesson' });
    const storage = fakeStorage();
    let attempts = 0;
    const limited = Object.create(storage);
    limited.setItem = (key, value) => {
      storage.full = ++attempts > 100;
      storage.setItem(key, value);
    };
    const progress = open(limited);
    expect(importProgress(progress, fileOf(source))).toMatchObject({ added: 100, unsaved: 801 });
    expect([attempts, storage.items.has(STORED)]).toEqual([901, true]);
    progress.saveFiles(KEY, { a: 'typed' });
    expect(attempts).toBe(902);
  });
});

test('storage that is full is known to be before anything is typed', () => {
  const storage = fakeStorage();
  const progress = open(storage);
  progress.probe();
  expect([progress.problem, storage.length]).toEqual([null, 0]);
  storage.full = true;
  progress.probe();
  expect(progress.problem).toBe('full');
});

test('a pinned version outlasts later ones, and never crowds out the newest', () => {
  const progress = open();
  progress.replace(KEY, { a: 'pinned' }, 'Opened.');
  progress.replace(KEY, {}, 'Put away.', {}, true);
  for (const pin of [undefined, true]) {
    for (let count = 0; count < MOST_VERSIONS + 5; count++) {
      progress.saveFiles(KEY, { a: `${pin} ${count}` });
      progress.replace(KEY, {}, 'Reset.', {}, pin);
    }
    expect(historyOf(progress).includes('pinned')).toBe(!pin);
  }
  progress.saveFiles(KEY, { a: 'newest' });
  progress.replace(KEY, {}, 'Reset.');
  expect(historyOf(progress)[0]).toBe('newest');
});
