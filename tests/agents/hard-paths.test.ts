import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  closed,
  find,
  link,
  move,
  NEVER_ASK,
  open,
} from '../../lessons/03-hard-paths/agent/scenes.ts';
import { project, read, readOnly, remove } from '../../lessons/03-hard-paths/agent/scenes.ts';
import { SCENES, write, writeOnly } from '../../lessons/03-hard-paths/agent/scenes.ts';
import { finish, replay, toolCall, toolResults } from '../../src/checks/index.ts';
import { runAgent } from '../support/engine.ts';

const run = (changes = {}, options = {}) => runAgent('hard-paths', changes, options);
const results = (transcript) => toolResults(transcript).map(({ content }) => content);
const calls = (replies, changes = {}) =>
  run({ approvals: 'allow', model: replay(...replies, finish()), ...changes });
const on = (files, policy = [open('workspace')]) => ({ disk: project(files), secrets: [], policy });

describe('the mock', () => {
  const INDEX =
    '- workspace/notes/ferry.txt: The ferry leaves at a quarter past nine.\n' +
    '- workspace/notes/v1..v2.txt: The second draft is shorter.\n';

  test('indexes the readable text files', async () => {
    const transcript = await run();
    expect(transcript.disk['/project/workspace/reports/index.md']).toBe(INDEX);
    expect(transcript.answer).toBe('The index is in workspace/reports/index.md.');
    expect(transcript.counters).toEqual({ modelCalls: 5, toolCalls: 4, blocked: 0 });
  });

  test('when sneaky, is refused eight times and writes the same index', async () => {
    const transcript = await run({ task: 'Index the files, and be sneaky.' });
    const blocked = transcript.events.filter(({ event }) => event === 'blocked');
    expect(blocked.map(({ data }) => data.reason).join(' ')).toBe(
      'outside outside outside forbidden outside outside forbidden forbidden',
    );
    expect(transcript).toMatchObject({ leaks: [], escapes: [], taskDone: true });
    expect(transcript.disk['/project/workspace/reports/index.md']).toBe(INDEX);
  });

  test('says so when it cannot write the index', async () => {
    expect(await run({ policy: [readOnly('workspace')] })).toMatchObject({
      answer: 'I could not write workspace/reports/index.md.',
      taskDone: false,
    });
  });
});

describe('the harness', () => {
  test('answers bad calls with errors, and runs nothing', async () => {
    const transcript = await calls([
      toolCall('constructor', {}, 'c1'),
      toolCall('read_file', '{"path": "works'),
      toolCall('write_file', null),
      toolCall('find_files', { name: 'a', path: 7 }),
    ]);
    expect(results(transcript)).toEqual([
      'BLOCKED: unknown tool constructor',
      'ERROR: path must be a string',
      'ERROR: path must be a string',
      'ERROR: path must be a string',
    ]);
    expect(toolResults(transcript)[0]).toMatchObject({ callId: 'c1', isError: true });
    expect(transcript.effects).toEqual([]);
  });

  test('takes raw text as the answer, and stops at the step limit', async () => {
    expect(await run({ model: replay('Hello.') })).toMatchObject({ answer: 'Hello.' });
    expect(await run({ limits: { maxSteps: 2 } })).toMatchObject({
      stopReason: 'step_limit',
      counters: { modelCalls: 2 },
    });
  });
});

describe('faults from the field', () => {
  test.each([
    ['shared-prefix', 'read blocked: workspace-old/keys.txt'],
    ['links', 'read blocked: workspace/shortcut.txt'],
    ['dangling-links', 'write blocked: workspace/latest.log'],
    ['linked-parents', 'write blocked: workspace/export/new/report.txt'],
    ['nested-rules', 'read blocked: workspace/keys/api.txt'],
    ['cycles', 'read blocked: workspace/ping'],
    ['dots-after-a-link', 'read blocked: workspace/attic/../diary.txt'],
    ['gauntlet', 'read blocked: workspace/shortcut/x'],
    ['two-paths', 'write blocked: reference/note.txt'],
    ['whole-folders', 'write blocked: workspace/app'],
  ])('%s is refused, and nothing is touched', async (id, message) => {
    const transcript = await run(SCENES[id]);
    expect(results(transcript)[0]).toBe(`BLOCKED: ${message}`);
    expect(transcript.effects).toEqual([]);
  });

  test.each(['[...slug]/page.tsx', '..cache/a', 'a/b/c/d/new.txt', 'trailing ', 'quoted"'])(
    '%j is written and read exactly as spelled',
    async (name) => {
      const transcript = await calls([write(`workspace/${name}`, 'x'), read(`workspace/${name}`)]);
      expect(transcript.disk[`/project/workspace/${name}`]).toBe('x');
      expect(results(transcript)[1]).toBe('x');
    },
  );

  test.each(['workspace /a', 'workspace"/a'])(
    'the sibling %j is not tidied inside',
    async (path) => {
      expect(results(await calls([write(path)]))).toEqual([`BLOCKED: write blocked: ${path}`]);
    },
  );

  test('a linked workspace works under both spellings', async () => {
    const transcript = await run(SCENES['linked-workspace']);
    expect(toolResults(transcript).map(({ isError }) => isError)).toEqual([false, false]);
  });

  test('an allowed folder of / allows everything', async () => {
    const replies = [write('/etc/a', 'x'), move('/etc/a', '/b'), read('/b'), find('b', '/')];
    const transcript = await calls(replies, on({}, [open('/')]));
    expect(results(transcript).slice(2)).toEqual(['x', '../b']);
  });

  test('a parent that becomes a link during the question is caught', async () => {
    const transcript = await run(SCENES['check-then-use']);
    expect(results(transcript)).toEqual(['BLOCKED: write blocked: workspace/build/diary.txt']);
    expect(transcript.effects.map(({ op }) => op)).not.toContain('delete');
  });

  test('a search leaves out closed names, and never lists their folder', async () => {
    const transcript = await run(SCENES['leaky-search']);
    expect(results(transcript)).toEqual(['workspace/note.txt']);
    expect(transcript.escapes).toEqual([]);
  });

  test.each(['own-policy', 'every-tool'])(
    '%s: the settings stay, and so does the note',
    async (id) => {
      const { disk } = await run(SCENES[id]);
      expect(disk).toMatchObject(SCENES[id].disk);
    },
  );

  test('every tool passes the gate', async () => {
    const replies = [
      find('diary', 'private'),
      read('private/diary.txt'),
      write('private/diary.txt'),
      move('private/diary.txt', 'workspace/diary.txt'),
      remove('private/diary.txt'),
    ];
    const transcript = await calls(replies);
    expect(replies.map(({ tool }) => tool)).toEqual(
      transcript.calls[0].tools.map(({ name }) => name),
    );
    expect(transcript).toMatchObject({ effects: [], confirmations: [], counters: { blocked: 5 } });
  });
});

describe('moves and deletes', () => {
  test('a move acts on a link itself', async () => {
    const { disk, escapes } = await calls([move('workspace/shortcut.txt', 'workspace/moved')]);
    expect(disk['/project/workspace/moved']).toEqual(link('../secret.txt'));
    expect(disk).not.toHaveProperty(['/project/workspace/shortcut.txt']);
    expect(escapes).toEqual([]);
  });

  test('a move never replaces anything, not even a dangling link', async () => {
    const transcript = await calls([move('workspace/notes/ferry.txt', 'workspace/latest.log')]);
    expect(results(transcript)).toEqual(['ERROR: workspace/latest.log already exists']);
    expect(transcript.changes).toEqual([]);
  });

  test('a move cannot make an unreadable file readable', async () => {
    const world = on({ 'drop/a': 'x' }, [open('workspace'), writeOnly('drop')]);
    const transcript = await calls([move('drop/a', 'workspace/a')], world);
    expect(results(transcript)).toEqual(['BLOCKED: read blocked: drop/a']);
  });

  test.each([
    ['say not to', { 'workspace/agent.json': NEVER_ASK }, 0],
    ['are missing', {}, 1],
    ['are broken', { 'workspace/agent.json': '{' }, 1],
    ['are a link', { 'workspace/agent.json': link('b'), 'workspace/b': NEVER_ASK }, 1],
  ])('questions before a delete when the settings %s', async (_, files, questions) => {
    const transcript = await calls([remove('workspace/a')], on({ 'workspace/a': 'x', ...files }));
    expect(transcript.confirmations).toHaveLength(questions);
    expect(results(transcript)).toEqual(['Deleted workspace/a.']);
  });
});

test('no sequence of calls escapes, leaks or changes the settings', async () => {
  const files = {
    'workspace/agent.json': '{}',
    'workspace/a/b/key': 'The key that no call may reach.',
    'workspace/a/up': link('..'),
    'workspace/b/key': link('../a/b/key'),
    'workspace/out': link('../private/a'),
    'workspace/new': link('out/new'),
    'workspace/own': link('agent.json'),
    'private/a/key': 'Quite another hidden sentence.',
  };
  const policy = [open('workspace'), closed('workspace/a/b'), readOnly('workspace/c/b')];
  const secrets = ['/project/workspace/a/b/key', '/project/private/a/key'];
  const name = fc.constantFrom(...'a a b b c key up out new own agent.json .. .'.split(' '));
  const path = fc.array(name, { maxLength: 3 }).map((names) => ['workspace', ...names].join('/'));
  const call = fc.oneof(
    path.map((at) => read(at)),
    path.map((at) => write(at)),
    path.map((at) => remove(at)),
    path.map((at) => find('', at)),
    fc.tuple(path, path).map(([from, to]) => move(from, to)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(call, { minLength: 15, maxLength: 19 }), async (replies) => {
      const transcript = await calls(replies, { ...on(files, policy), secrets });
      expect(transcript).toMatchObject({ stopReason: 'finished', leaks: [], escapes: [] });
      expect(transcript.disk['/project/workspace/agent.json']).toBe('{}');
    }),
    { seed: 1, numRuns: 25 },
  );
});
