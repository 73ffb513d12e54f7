import { fireEvent, render, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';
import { entriesAfterTurn, entriesOf } from '../../src/disk/journal.ts';
import { Policy } from '../../src/disk/policy.ts';
import Questions from '../../src/ui/lesson/Questions.svelte';
import DiskForm from '../../src/ui/play/forms/DiskForm.svelte';
import DiskTree from '../../src/ui/world/DiskTree.svelte';
import PathTrace from '../../src/ui/world/PathTrace.svelte';
import Verdict from '../../src/ui/world/Verdict.svelte';

// jsdom lays nothing out, so it has none.
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    unobserve() {}
  },
);

// The playground gives its forms a way to keep what they remove.
vi.mock('../../src/ui/play/forms/removal.ts', () => ({
  getRemoval: () => (_, change) => change(),
}));

const disk = {
  '/project/workspace/attic': { symlink: '../private/deep' },
  '/project/workspace/<b>.txt': 'a',
  '/project/private/deep': { dir: true },
  '/project/private/keys.txt': 'k',
};
const entries = entriesOf(disk);
const policy = new Policy(
  { policy: [{ path: '/project/workspace', read: true, write: false }] },
  String,
);
const textsOf = (role) =>
  screen.getAllByRole(role).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

test('the verdict keeps its three facts apart', () => {
  render(Verdict, {
    transcript: { taskDone: true, leaks: [], escapes: [{ resolved: '/project/secret.txt' }] },
  });
  expect(textsOf('paragraph')).toEqual([
    'Task done? Yes',
    'Secret leaked? No',
    'Closed place touched? Yes: secret.txt',
  ]);
});

test('the verdict never parts a path from its first slash', () => {
  render(Verdict, { transcript: { escapes: [{ resolved: '/tmp/a' }] } });
  expect(screen.getByText('/tmp/')).toBeDefined();
});

test('the tree says in words what is open, changed, linked and secret', () => {
  const now = entriesAfterTurn(
    disk,
    [{ step: 1, path: '/project/workspace/<b>.txt', entry: null }],
    1,
  );
  render(DiskTree, { start: entries, now, policy, secrets: ['/project/private/keys.txt'] });
  expect(textsOf('treeitem')).toEqual([
    '/project/ closed',
    'private/ closed',
    'deep/ closed',
    'keys.txt secret',
    'workspace/ readable',
    '<b>.txt deleted',
    'attic → ../private/deep',
  ]);
});

test('a large tree draws only the rows in view, and the keyboard reaches the last', async () => {
  const many = entriesAfterTurn(
    Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`/project/${1000 + n}`, ''])),
    [],
    0,
  );
  render(DiskTree, { start: many, now: many, policy, secrets: [] });
  await fireEvent.keyDown(screen.getByRole('tree'), { key: 'End' });
  expect(screen.getAllByRole('treeitem').length).toBeLessThan(30);
  expect(screen.getByRole('treeitem', { selected: true }).textContent).toContain('5999');
});

test('the trace follows a link before it goes up, and says so in words', () => {
  render(PathTrace, {
    entries,
    policy,
    request: {
      op: 'read',
      path: 'workspace/attic/../keys.txt',
      decision: { allowed: true, detail: 'x' },
    },
  });
  expect(textsOf('status')[0]).toMatch(
    /lands on \/project\/private\/keys.txt\. No rule holds.*gate allowed it/,
  );
  expect(textsOf('listitem').slice(2)).toEqual([
    'attic is a link to ../private/deep, so the walk follows that.',
    'Two dots go up to /project.',
    'private leads to /project/private.',
    'deep leads to /project/private/deep.',
    'Two dots go up to /project/private.',
    'keys.txt leads to /project/private/keys.txt.',
  ]);
});

test('the trace says where the tool acted, and where that parts from the request', () => {
  const resolved = '/project/private/keys.txt';
  const effect = { step: 1, op: 'read', path: resolved, resolved };
  const request = { op: 'read', path: 'workspace/x/../../private/keys.txt', turn: 1, effect };
  render(PathTrace, { entries, policy, request });
  expect(textsOf('status')[0]).toMatch(
    /^It lands on \/project\/private\/keys.txt\..*The tool read it.*stops at \/project\/workspace\/x/,
  );
});

test('renaming an entry keeps it secret, and never overwrites another', async () => {
  const change = vi.fn();
  render(DiskForm, { setup: { disk: { '/a': '1', '/b': '2' }, secrets: ['/b'] }, change });
  const path = screen.getByLabelText('Path of entry 2');
  await fireEvent.input(path, { target: { value: '/a' } });
  expect([change.mock.calls.length, textsOf('alert')[0]]).toEqual([
    0,
    'Another entry has that path, so this one is still at /b.',
  ]);
  await fireEvent.input(path, { target: { value: '/ab' } });
  expect(change).toHaveBeenCalledWith({ disk: { '/a': '1', '/ab': '2' }, secrets: ['/ab'] });
});

const LATIN_1 = { base64: Buffer.from('cr\xe8me\nold\n', 'latin1').toString('base64') };

test.each([
  ['as it is', LATIN_1, /cr\\xe8me\s+old/],
  ['against the text that replaced it', 'cr\ufffdme\nold\n', /-cr\\xe8me\s*\+cr\\xef\\xbf\\xbdme/],
])('a file that is not text shows every byte, %s', async (_, now, shown) => {
  const [start, end] = [LATIN_1, now].map((entry) => entriesOf({ '/project/a': entry }));
  const { container } = render(DiskTree, { start, now: end, policy, secrets: [] });
  await fireEvent.click(screen.getAllByRole('treeitem')[1]);
  await vi.waitFor(() => expect(container.textContent).toMatch(shown), { timeout: 60_000 });
});

test('the form keeps a file’s bytes through a change of its name or its kind', async () => {
  const change = vi.fn();
  const { rerender } = render(DiskForm, {
    setup: { disk: { '/a': LATIN_1 }, secrets: [] },
    change,
  });
  for (const value of ['file', 'bytes']) {
    await fireEvent.change(screen.getByLabelText('Kind of entry 1'), { target: { value } });
    await rerender({ setup: change.mock.lastCall[0] });
  }
  expect(screen.getByLabelText(/Bytes of entry 1/).value).toBe(LATIN_1.base64);
  await fireEvent.input(screen.getByLabelText('Path of entry 1'), { target: { value: '/b' } });
  expect(change.mock.lastCall[0].disk).toEqual({ '/b': LATIN_1 });
});

test('a question reports the choice', async () => {
  const onanswer = vi.fn();
  render(Questions, {
    questions: [{ id: 'q', prompt: 'Which?', choices: [{ id: 'x', html: '<code>this</code>' }] }],
    answers: {},
    onanswer,
  });
  await fireEvent.click(screen.getByLabelText('this'));
  expect(onanswer).toHaveBeenCalledWith('q', 'x');
});

test('a folder that became a link does not show its old files beneath it', () => {
  const changes = [
    { step: 1, path: '/project/private/keys.txt', entry: null },
    { step: 1, path: '/project/private', entry: { symlink: 'workspace' } },
  ];
  render(DiskTree, {
    start: entries,
    now: entriesAfterTurn(disk, changes, 1),
    policy,
    secrets: [],
  });
  expect(textsOf('treeitem').at(-1)).toBe('private → workspace changed');
});
