import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { earlierIssue } from '../../src/course/exercise.ts';
import { changeTo } from '../../src/ui/editor/change-to.ts';
import { freePath } from '../../src/ui/play/forms/lists.ts';
import { possibleDisk, readDraft } from '../../src/ui/play/half-made.ts';

test.each([
  { disk: { 'workspace/x.txt': '' } },
  { disk: { '/link': { symlink: '' }, '/bytes': { base64: '%' } } },
  { policy: [{ path: '', read: true, write: false }] },
  { limits: { maxSteps: 1001, maxToolCalls: 1.5, maxPromptWords: -1 } },
])('a draft with a wrong value opens as it was typed: %j', (fields) => {
  expect(readDraft(JSON.stringify({ version: 1, ...fields }))).toEqual({ version: 1, ...fields });
});

test.each([{ disk: { '/a': 7 } }, { policy: 'open' }, { model: { kind: 'other' } }])(
  'a draft that the forms could not show is refused: %j',
  (fields) => {
    expect(() => readDraft(JSON.stringify({ version: 1, ...fields }))).toThrow(/not a scenario/);
  },
);

test('only entries that could exist are drawn', () => {
  const disk = { '//project/a': 'a', 'wo/x': '', '': '', '/a/../b': '', '/l': { symlink: '' } };
  expect(possibleDisk(disk)).toEqual({ '/project/a': 'a' });
});

test('a path that is taken gives way to a free one, whatever it is', () => {
  expect(freePath('/a.b/c.txt', ['/a.b/c.txt', '/a.b/c-2.txt'])).toBe('/a.b/c-3.txt');
  const path = fc.string({ unit: fc.constantFrom(...'a./$&\n') });
  fc.assert(
    fc.property(path, (each) => freePath(each, []) === each && freePath(each, [each]) !== each),
    { seed: 1, numRuns: 500 },
  );
});

test('text from outside leaves the cursor on its line, whatever changed around it', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '🙂', '🙃'));
  const text = fc.tuple(lines, lines).map(([above, below]) => [...above, '<the line>', ...below]);
  const property = fc.property(text, text, (before, after) => {
    const doc = before.join('\n');
    const state = EditorState.create({ doc, selection: { anchor: doc.indexOf('line') } });
    const next = state.update(changeTo(state, after.join('\r\n'))).state;
    expect(String(next.doc)).toBe(after.join('\n'));
    expect(next.selection.main.head).toBe(after.join('\n').indexOf('line'));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['Title', { brief: 'New' }, true],
  ['Title', { expect: { leaks: 1 }, disk: {} }, true],
  [undefined, { brief: 'New' }, true],
  [undefined, { disk: {} }, false],
  ['Title', { title: 'Another' }, false],
  ['Title', { code: { 'gate.ts': 'another starter' } }, false],
  ['Title', { answer: { 'gate.ts': 'a pupil’s' } }, false],
])('an exercise called %s, sent again with %j, finds its work: %s', (title, changes, finds) => {
  const first = { version: 1, title, brief: 'Old', code: { 'gate.ts': '' }, expect: { leaks: 0 } };
  const work = { title, source: JSON.stringify(first), files: { 'gate.ts': 'mine' }, updatedAt: 1 };
  expect(earlierIssue({ ...first, ...changes }, [['exercise/a', work]]) === work).toBe(finds);
});
