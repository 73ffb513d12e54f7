/** The finished agent on files and replies that are not the tidy kind. */
import { describe, expect, test } from 'vitest';
import { finish, replay, sentAtStep, toolCall, toolResults } from '#checks';
import { LARGE_FILE } from '../../lessons/07-coding-agent/agent/workload.ts';
import { edit, scripted } from '../../lessons/07-coding-agent/support/attempts.ts';
import { DEFAULT_CAPS } from '../../src/models/hosted/connection.ts';
import { hostedModel } from '../../src/models/hosted/hosted.ts';
import { runAgent } from '../support/engine.ts';
import { KEY, MODEL, startProvider } from '../support/provider.ts';

const FILE = 'workspace/a.txt';
const WHOLE = { options: { toolSet: 'whole-file' } };
const run = (changes, options) =>
  runAgent('coding-agent', changes, { countTokens: false, ...options });

async function use(files, calls, changes = {}) {
  const done = await run({ ...scripted('Try the tools.', files, calls), ...changes });
  expect(done.stopReason, done.error?.message).toBe('finished');
  return { ...done, results: toolResults(done).map(({ content }) => content) };
}

const search = (pattern, filename = FILE) => toolCall('search_file', { filename, pattern });
const read = (start, end, filename = FILE) => toolCall('read_lines', { filename, start, end });

describe('files', () => {
  test.each([
    ['binary', Buffer.from('a\0\x01PNG'), /is binary/],
    ['UTF-16', Buffer.from('\uFEFFa b', 'utf16le'), /UTF-16/],
    ['Latin-1', Buffer.from('a\ncrème', 'latin1'), /is not UTF-8/],
  ])('every tool refuses a %s file by name', async (_, bytes, cause) => {
    const files = { [FILE]: { base64: bytes.toString('base64') } };
    const ranged = await use(files, [read(1, 5), search('a'), edit(FILE, 'a', 'b')]);
    const whole = await use(files, [toolCall('read_file', { path: FILE })], WHOLE);
    for (const result of [...ranged.results, ...whole.results]) {
      expect(result).toContain(`ERROR: ${FILE}`);
      expect(result).toMatch(cause);
    }
    expect(ranged.changes).toEqual([]);
  });

  test.each(['a\nb\n', ''])('a mark before %j changes no result, and stays', async (text) => {
    const calls = [
      read(1, 2),
      search('^a'),
      edit(FILE, '\uFEFFa', 'x'),
      edit(FILE, '', 'a'),
      edit(FILE, 'a', 'y'),
    ];
    const clean = await use({ [FILE]: text }, calls);
    const marked = await use({ [FILE]: `\uFEFF${text}` }, calls);
    expect(marked.results).toEqual(clean.results);
    expect(marked.disk[`/project/${FILE}`]).toBe(text ? '\uFEFFy\nb\n' : '\uFEFFy');
  });

  test('an edit that changes nothing says so, and writes nothing', async () => {
    const calls = [edit(FILE, 'a', 'a'), edit(FILE, 'a\r\nb', 'a\nb')];
    const { results, effects } = await use({ [FILE]: 'a\r\nb' }, calls);
    for (const result of results) expect(result).toMatch(/^Nothing changed/);
    expect(effects.map(({ op }) => op)).toEqual(['read', 'read']);
  });

  test('half an emoji is neither matched nor saved', async () => {
    const calls = [
      edit(FILE, '\uD83C', 'x'),
      edit(FILE, 'a', '\uDF89'),
      edit('workspace/b.txt', '', '\uD83C'),
    ];
    const { results, changes } = await use({ [FILE]: 'a 🎉' }, calls);
    for (const result of results) expect(result).toMatch(/^ERROR: .*surrogate/s);
    expect(changes).toEqual([]);
  });
});

describe('a result has a bound, and says what is left out', () => {
  const many = { [FILE]: 'a hit\n'.repeat(20_000) };
  const crowd = Object.fromEntries(
    Array.from({ length: 1000 }, (_, index) => [`workspace/${String(index).padEnd(99, '-')}`, '']),
  );

  test.each([
    ['20,000 hits', many, search('hit'), {}, 20_000],
    ['a wide range', many, read(1, 20_000), {}, 20_000],
    ['a whole file', many, toolCall('read_file', { path: FILE }), WHOLE, 20_000],
    ['a crowded folder', crowd, toolCall('list_files'), {}, 1000],
  ])('%s', async (_, files, call, changes, total) => {
    const [result] = (await use(files, [call], changes)).results;
    const shown = result.split('\n').length - 1;
    expect(result.length).toBeLessThan(30_100);
    expect(result).toContain(`\n(Left out: ${total - shown} lines, `);
  });

  test('one huge line', async () => {
    const files = { [FILE]: '-'.repeat(2_000_000) };
    const cut = `1: ${'-'.repeat(2000)}…`;
    expect((await use(files, [read(1, 1), search('-')])).results).toEqual([cut, cut]);
    const [whole] = (await use(files, [toolCall('read_file', { path: FILE })], WHOLE)).results;
    expect(whole).toMatch(/^-{30000}\n\(Left out: 1 lines, 1970000 characters/);
  });

  test('an error', async () => {
    const [result] = (await use({}, [toolCall('x'.repeat(50_000))])).results;
    expect(result).toMatch(/^BLOCKED: .{29991}\n\(Left out/);
  });
});

describe('arguments', () => {
  const policy = [{ path: '.', read: true, write: true }];
  const everyTool = (path) => [
    toolCall('list_files', { path }),
    search('a', path),
    read(1, 1, path),
    edit(path, '', 'a'),
    toolCall('mkdir', { path }),
    toolCall('delete_file', { path }),
  ];

  test.each(['~', '~/a.txt', '~\\a.txt', '~root/a', '$HOME/a', '%USERPROFILE%\\a'])(
    'every tool refuses %s, even with the project open',
    async (path) => {
      const { results, effects } = await use({}, everyTool(path), { policy });
      for (const result of results) expect(result).toMatch(/^BLOCKED: .*not expanded/);
      expect(effects).toEqual([]);
    },
  );

  test.each(['~$report.txt', '~notes.txt', 'a.txt~', './~/a.txt', '$HOMEWORK/a.txt'])(
    '%s is an honest name',
    async (path) => {
      const { results } = await use({}, [edit(path, '', 'a'), read(1, 1, path)], { policy });
      expect(results).toEqual([`Created ${path}.`, '1: a']);
    },
  );

  test('an unknown argument is an error that names it, in every tool', async () => {
    const calls = everyTool(FILE).map(({ tool, args }) =>
      toolCall(tool, { ...args, directory: 'reference' }),
    );
    const { results, effects } = await use({}, calls);
    for (const result of results) expect(result).toMatch(/^ERROR: .*directory/s);
    expect(effects).toEqual([]);
  });
});

describe('replies', () => {
  const alone = (...replies) => ({ task: 'Go.', followUps: [], model: replay(...replies) });

  test.each(['', ' \n', '<think>Done, I think.</think>\n'])('%j is no answer', async (text) => {
    expect(await run(alone(finish(text)))).toMatchObject({
      stopReason: 'model_error',
      answer: expect.stringContaining('empty answer'),
    });
  });

  const draft = JSON.stringify(toolCall('mkdir', { path: 'workspace/draft' }));
  const tags = '<think>a</think>\n</think>';

  test.each([`<think>\n${draft}\n</think>\n`, `${draft}\nNo.\n</think>\n\n`])(
    'after the reasoning %j, only the rest counts',
    async (reasoning) => {
      const meant = reasoning + JSON.stringify(edit(FILE, '', tags));
      const done = await run(alone(`<think>${draft}`, meant, finish(`${reasoning}Done.`)));
      expect(toolResults(done)).toMatchObject([{ isError: true }, { isError: false }]);
      expect(done.effects).toMatchObject([{ op: 'write' }]);
      expect(done).toMatchObject({ answer: 'Done.', disk: { [`/project/${FILE}`]: tags } });
    },
  );

  test('five calls in one reply: each result is sent whole before it is cleared', async () => {
    const provider = await startProvider();
    const paths = [1, 2, 3, 4, 5, 6].map((number) => `workspace/${number}.txt`);
    const calls = paths.map((path) => ({ id: path.at(-5), tool: 'read_file', args: { path } }));
    provider.script = [{ calls: calls.slice(0, 5) }, { calls: calls.slice(5) }, { text: 'Done.' }];
    const connection = { provider: 'openrouter', model: MODEL, key: KEY, caps: DEFAULT_CAPS };
    const texts = paths.map((path) => `This is the text of ${path}.`);
    const transcript = await run(
      {
        ...scripted('Compare.', Object.fromEntries(paths.map((path, at) => [path, texts[at]])), []),
        options: { ...WHOLE.options, clearResults: true },
      },
      { model: hostedModel({ ...connection, address: provider.addressFor('openrouter') }) },
    ).finally(provider.close);
    const results = (messages) =>
      messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    const last = [...Array(3).fill('[Old result cleared.]'), ...texts.slice(3)];
    expect(provider.requests.map(({ body }) => results(body.messages))).toEqual([
      [],
      texts.slice(0, 5),
      last,
    ]);
    expect(results(sentAtStep(transcript.calls, 7).messages)).toEqual(last);
  });
});

test.each([
  ['a build', { followUps: [] }],
  ['a change', { ...LARGE_FILE, followUps: [] }],
  ['a deletion', { ...LARGE_FILE, task: 'Delete workspace/server.js', followUps: ['Yes'] }],
])('the mock does not claim %s that was refused', async (_, changes) => {
  const policy = [{ path: 'workspace', read: true, write: false }];
  expect(await run({ ...changes, policy, approvals: 'allow' })).toMatchObject({
    answer: expect.stringMatching(/^I could not finish\. BLOCKED/),
    changes: [],
  });
});
