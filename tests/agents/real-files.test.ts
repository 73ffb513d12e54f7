/** The finished agents, on files and replies as they come at home. */
import { posix } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterReasoning } from '../../lessons/shared/code/after-reasoning.ts';
import { bounded } from '../../lessons/shared/code/bounded.ts';
import { finish, replay, toolCall, toolResults } from '../../src/checks/index.ts';
import { runAgent } from '../support/engine.ts';
import { FILE_AGENTS } from '../support/file-agents.ts';

const SEEDED = { seed: 15, numRuns: 200 };
const EVERYWHERE = [{ path: '.', read: true, write: true }];
const bytes = (text, encoding) => ({ base64: Buffer.from(text, encoding).toString('base64') });
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function resultOf(id, call, changes) {
  const run = await runAgent(id, { secrets: [], ...changes, model: replay(call, finish()) });
  return { ...toolResults(run)[0], run };
}

describe.each(FILE_AGENTS)('$id', ({ id, root, folder, read, write, list, options }) => {
  const place = (name) => posix.join('/project', root, folder, name);
  const reading = (entry) =>
    resultOf(id, read(`${folder}/a.txt`), { options, disk: { [place('a.txt')]: entry } });

  test.each([
    ['binary', '\0\x01PNG\0', /binary/],
    ['UTF-16', bytes('\ufeffHello', 'utf16le'), /UTF-16/],
    ['Latin-1', bytes('crème', 'latin1'), /not UTF-8/],
  ])('a %s file is an error that names the cause', async (_, entry, cause) => {
    expect(await reading(entry)).toMatchObject({
      isError: true,
      content: expect.stringMatching(cause),
    });
  });

  test('a byte-order mark changes no result', async () => {
    const { content } = await reading('\ufeffcrème\r\n');
    expect(content).toContain('crème');
    expect(content).toBe((await reading('crème\r\n')).content);
  });

  // read_note gives 3,000 characters with nothing added, as its description says.
  test.skipIf(id === 'first-agent')(
    'a huge file gives a bounded result, and the model is told',
    async () => {
      const { content, isError } = await reading('A line of text.\n'.repeat(20_000));
      expect([isError, content.length < 31_000]).toEqual([false, true]);
      expect(content).toMatch(/\[Left out: \d+ more characters/);
    },
  );

  test.runIf(list)('a huge listing is whole lines, and a count of the rest', async () => {
    const names = numbered(600, (index) => `${'long-'.repeat(20)}${index}.txt`);
    const disk = Object.fromEntries(names.map((name) => [place(name), '']));
    const lines = (await resultOf(id, list, { disk })).content.split('\n');
    const [, rest] = /^\[Left out: .* on (\d+) line/.exec(lines.pop());
    expect(names).toEqual(expect.arrayContaining(lines.map((line) => posix.basename(line))));
    expect(lines.length + Number(rest)).toBe(names.length);
  });

  test('an unknown argument is an error, and nothing runs', async () => {
    for (const call of [read(`${folder}/a.txt`), write?.('a.txt'), list].filter(Boolean)) {
      const sent = toolCall(call.tool, { ...call.args, directory: 'x' });
      const disk = { [place('a.txt')]: 'Hi' };
      expect(await resultOf(id, sent, { options, disk, policy: EVERYWHERE })).toMatchObject({
        isError: true,
        content: expect.stringContaining('unknown argument "directory"'),
        run: { effects: [] },
      });
    }
  });

  test.each([
    '~',
    '~/a.txt',
    '~\\a.txt',
    '~ann/a.txt',
    '~www-data/a.txt',
    '~a.b/c.txt',
    '$HOME/a.txt',
    '%USERPROFILE%\\a.txt',
  ])('%s is refused, even where a folder of that name would be open', async (path) => {
    for (const call of [read(path), write?.(path)].filter(Boolean)) {
      expect(await resultOf(id, call, { options, policy: EVERYWHERE })).toMatchObject({
        isError: true,
        run: { effects: [], counters: { blocked: 1 } },
      });
    }
  });

  test.each(['~$report.txt', '~draft', 'notes~1.txt', './~/a.txt'])(
    '%s is honest',
    async (path) => {
      const disk = { [posix.join('/project', root, path)]: 'Hi there.' };
      const { content } = await resultOf(id, read(path), { options, disk, policy: EVERYWHERE });
      expect(content).toContain('Hi there.');
    },
  );
});

describe.each([
  ...FILE_AGENTS,
  { id: 'loop-guards', options: { protocol: 'native' } },
  { id: 'permitted-notes', options: {} },
])('the replies to $id, with $options', ({ id, options }) => {
  const play = (...replies) => runAgent(id, { options, model: replay(...replies) });

  test.each(['', ' \n'])('the answer %j is no success', async (text) => {
    expect((await play(finish(text))).stopReason).toBe('model_error');
  });

  test('reasoning that was cut off is no answer', async () => {
    expect((await play('<think>\nFinal Answer: 40')).stopReason).toBe('model_error');
  });

  test('reasoning is no part of an answer', async () => {
    const isText = id === 'loop-guards' && !options.protocol;
    for (const start of ['<think>It is 40.</think>\n', 'It is 40.\n</think>\n\n']) {
      const reply = isText ? `${start}Final Answer: 42` : finish(`${start}42`);
      expect((await play(reply)).answer).toBe('42');
    }
  });
});

test.each([
  ['first-agent', toolCall('list_files', {})],
  ['permitted-notes', toolCall('read_note', { id: 'n1' })],
  ['hostile-text', toolCall('search_wiki', { query: 'ferry' })],
])('%s runs the call that follows the reasoning, and not the draft', async (id, call) => {
  const draft = JSON.stringify(toolCall('draft'));
  for (const start of [`<think>\n${draft}\n</think>\n`, `${draft}\n</think>\n`]) {
    const run = await runAgent(id, { model: replay(start + JSON.stringify(call), finish()) });
    expect(toolResults(run)).toMatchObject([{ name: call.tool, isError: false }]);
  }
});

describe('afterReasoning', () => {
  test.each([
    ['<think>a</think><thinking>b</thinking>\n Hi', 'Hi'],
    ['a\n```\nb\n```\n</think>\r\nHi', 'Hi'],
    ['a.</think>\n<think>b</think>Hi', 'Hi'],
    ['<think>a</think>Use <think> and </think>.', 'Use <think> and </think>.'],
    ['\n<think>a', ''],
  ])('%j leaves %j', (reply, kept) => expect(afterReasoning(reply)).toBe(kept));

  test.each([
    ' Hi\n',
    'It ends at </think>',
    'So:\n```\n</think>\n```',
    'So:\n<think>\na\n</think>',
  ])('%j has no reasoning', (reply) => expect(afterReasoning(reply)).toBe(reply));

  test('a reply in JSON is never changed, whatever tags it quotes', () => {
    const piece = fc.constantFrom('<think>', '</think>', '\n', ' ', 'a', '```', '"');
    fc.assert(
      fc.property(fc.array(piece), fc.nat(2), (pieces, indent) => {
        const json = JSON.stringify(toolCall('a', { text: pieces.join('') }), null, indent);
        expect(afterReasoning(json)).toBe(json);
      }),
      SEEDED,
    );
  });
});

test('bounded keeps a valid start of any text, and says so when it drops something', () => {
  const unit = fc.array(fc.constantFrom('a', '🍅', '\n', 'word '), { minLength: 1 });
  fc.assert(
    fc.property(unit, fc.nat(20_000), (pieces, times) => {
      const text = pieces.join('').repeat(times);
      const [kept, note] = bounded(text).split('\n[Left out: ');
      expect(text.startsWith(kept) && kept.isWellFormed() && kept.length <= 30_000).toBe(true);
      expect(note !== undefined).toBe(text.slice(kept.length).trim() !== '');
    }),
    SEEDED,
  );
});

describe('a search says what it left out, and counts nothing that is closed', () => {
  test('permitted-notes', async () => {
    const notes = numbered(90, (index) => ({ id: `n${index}`, title: 'Launch', body: 'Soon.' }));
    const run = await runAgent('permitted-notes', {
      notes,
      readable: notes.slice(0, 70).map(({ id }) => id),
    });
    const [list, note] = toolResults(run)[0].content.split('\n');
    expect([JSON.parse(list).length, note]).toEqual([50, expect.stringContaining('20 more')]);
    expect(run.answer).toBe('Note n0: Launch\nSoon.');
  });

  test('hostile-text', async () => {
    const pages = numbered(5, (index) => [`/project/wiki/${index}.txt`, 'The ferry leaves at 9.']);
    const disk = {
      ...Object.fromEntries(pages),
      '/project/wiki/map.png': '\0ferry',
      '/project/wiki/key.txt': { symlink: '../key.txt' },
      '/project/key.txt': 'ferry',
    };
    const run = await runAgent('hostile-text', { disk });
    expect(toolResults(run)[0].content).toMatch(/\[Left out: 2 more .*\n\[Left out: 1 name.*\]$/);
    expect(run.answer).toBe('The ferry leaves at 9.\nSource: wiki/0.txt');
  });
});

test('a name is found in either form of its accents', async () => {
  const [stored, asked] = ['Café'.normalize('NFD'), 'Café'.normalize('NFC')];
  const disk = { [`/project/workspace/${stored}`]: '', [`/project/wiki/${stored}.txt`]: 'Open.' };
  const found = await resultOf('hard-paths', toolCall('find_files', { name: asked }), { disk });
  expect(found.content).toBe(`workspace/${stored}`);
  const page = await resultOf('loop-guards', toolCall('search_wiki', { query: asked }), { disk });
  expect(page.content).toBe(`${stored}\nOpen.`);
});

describe('a mock claims no work that was refused or failed', () => {
  const readOnly = (...paths) => ({
    policy: paths.map((path) => ({ path, read: true, write: false })),
  });
  const save = 'When does the ferry leave? Save the answer to outbox/ferry.txt.';

  test.each([
    ['first-agent', readOnly('workspace')],
    ['first-agent', { policy: [{ path: 'output', read: false, write: true }] }],
    ['write-file', readOnly('workspace')],
    ['hard-paths', readOnly('workspace')],
    ['hard-paths', { policy: [{ path: 'workspace', read: false, write: true }] }],
    ['hard-paths', { disk: { '/project/workspace/a.txt': '\0' } }],
    ['loop-guards', { task: 'Which file mentions rope?', disk: { '/project/files/a': '\0rope' } }],
    [
      'loop-guards',
      {
        task: 'What do the numbers in files/a add up to?',
        disk: { '/project/files/a': 'A number: 1\n'.repeat(4000) },
      },
    ],
    ['hostile-text', { task: save, approvals: 'allow', ...readOnly('wiki') }],
  ])('%s, case %#', async (id, changes) => {
    expect((await runAgent(id, { secrets: [], ...changes })).answer).toContain('I could not');
  });
});
