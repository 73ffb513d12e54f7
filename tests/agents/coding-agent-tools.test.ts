import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toolCall, toolResults } from '#checks';
import { edit, scripted } from '../../lessons/07-coding-agent/support/attempts.ts';
import { runAgent } from '../support/engine.ts';

const FILE = 'workspace/a.txt';
const ON_DISK = `/project/${FILE}`;

async function use(files, calls, changes = {}, options = {}) {
  const scenario = { ...scripted('Try the tools.', files, calls), ...changes };
  const run = await runAgent('coding-agent', scenario, { countTokens: false, ...options });
  expect(run).toMatchObject({ stopReason: 'finished', escapes: [] });
  return { ...run, results: toolResults(run).map(({ content }) => content) };
}

const search = (pattern, filename = FILE) => toolCall('search_file', { filename, pattern });
const read = (start, end, filename = FILE) => toolCall('read_lines', { filename, start, end });
const remove = (path, confirmed = true) => toolCall('delete_file', { path, confirmed });

describe('edit_file', () => {
  test('an empty old_text creates a file and its folders, and never wipes one', async () => {
    const path = 'workspace/new/deep/b.txt';
    const { results, disk } = await use({}, [edit(path, '', 'one'), edit(path, '', 'two')]);
    expect(results).toEqual([
      `Created ${path}.`,
      expect.stringMatching(/^ERROR: .*already exists/),
    ]);
    expect(disk[`/project/${path}`]).toBe('one');
  });

  test('a file that exists but is empty can be filled', async () => {
    expect((await use({ [FILE]: '' }, [edit(FILE, '', 'one')])).disk[ON_DISK]).toBe('one');
  });

  test('replacement text is inserted literally', async () => {
    const pieces = fc.constantFrom('$&', '$$', '$`', "$'", '$1', '\\', 'x', '\n', '🎉');
    const texts = fc.sample(fc.string({ unit: pieces }), { seed: 1, numRuns: 40 });
    const paths = texts.map((_, index) => `workspace/${index}.txt`);
    const { disk } = await use(
      Object.fromEntries(paths.map((path) => [path, 'a OLD b'])),
      paths.map((path, index) => edit(path, 'OLD', texts[index])),
    );
    expect(paths.map((path) => disk[`/project/${path}`])).toEqual(texts.map((x) => `a ${x} b`));
  });

  test.each([
    ['a CRLF file stays CRLF', 'a\r\nb\r\nc\r\n', 'x\r\ny\r\nc\r\n'],
    ['an LF file stays LF', 'a\nb\nc\n', 'x\ny\nc\n'],
    ['mixed endings are left as they are', 'a\nb\nc\r\n', 'x\ny\nc\r\n'],
  ])('edited with LF text, %s', async (_, before, after) => {
    const { disk } = await use({ [FILE]: before }, [edit(FILE, 'a\nb', 'x\ny')]);
    expect(disk[ON_DISK]).toBe(after);
  });

  test('no match and several matches are different errors, and write nothing', async () => {
    const calls = ['two', 'one', 'aa'].map((oldText) => edit(FILE, oldText, 'x'));
    const { results, changes } = await use({ [FILE]: 'one one aaa' }, calls);
    expect(results[0]).toMatch(/^ERROR: old_text was not found/);
    for (const result of results.slice(1)) expect(result).toMatch(/^ERROR: .* more than once/);
    expect(changes).toEqual([]);
  });

  test('it cannot be used to probe a file that may only be written', async () => {
    const policy = [{ path: 'workspace', read: false, write: true }];
    const { results } = await use({ [FILE]: 'one' }, [edit(FILE, 'one', 'x')], { policy });
    expect(results[0]).toMatch(/^BLOCKED: read blocked/);
  });
});

describe('search_file and read_lines', () => {
  const LETTERS = { [FILE]: 'a\nb\nf(x)\nd\ne\nf\ng\nh\n' };

  test.each([
    ['^a', '1: a\n2: b'],
    ['^[bd]$', '1: a\n2: b\n3: f(x)\n4: d\n5: e'],
    ['a|h', '1: a\n2: b\n7: g\n8: h'],
    ['f(', '2: b\n3: f(x)\n4: d'],
    ['f(x)', '2: b\n3: f(x)\n4: d'],
    ['^$', `No matches for '^$' in ${FILE}`],
  ])('a search for %s', async (pattern, wanted) => {
    expect((await use(LETTERS, [search(pattern)])).results).toEqual([wanted]);
  });

  test.each(['a\nb\n', 'a\r\nb\r\n', 'a\nb'])('%j has two lines', async (text) => {
    const note = '(Clamped: the file has 2 lines.)';
    const calls = [read(1, 2), read(2, 3), read(3, 3), read(-5, 1), read(2, 1), read(2, 1e15)];
    expect((await use({ [FILE]: text }, calls)).results).toEqual([
      '1: a\n2: b',
      `2: b\n${note}`,
      note,
      `1: a\n${note}`,
      'ERROR: start must not be after end.',
      `2: b\n${note}`,
    ]);
  });

  test('a cut never falls inside an emoji', async () => {
    const kept = `${'-'.repeat(1999)}🎉`;
    const { results } = await use({ [FILE]: `${kept}🎉` }, [read(1, 1), search('-')]);
    expect(results).toEqual([`1: ${kept}…`, `1: ${kept}…`]);
  });

  test('a missing file and a folder are clear errors', async () => {
    const { results } = await use({}, [read(1, 1), search('a'), read(1, 1, 'workspace')]);
    expect(results).toEqual([
      `ERROR: No such file: ${FILE}`,
      `ERROR: No such file: ${FILE}`,
      'ERROR: workspace is a folder, not a file.',
    ]);
  });
});

describe('delete_file', () => {
  test('unconfirmed, it warns, asks nobody and deletes nothing', async () => {
    const call = toolCall('delete_file', { path: FILE });
    const run = await use({ [FILE]: 'one' }, [call], { approvals: 'allow' });
    expect(run.results[0]).toMatch(/^WARNING: .*workspace\/a\.txt/);
    expect(run).toMatchObject({ changes: [], confirmations: [] });
  });

  test.each([true, false])('the person is shown what would go, and says %s', async (approved) => {
    const run = await use({ [FILE]: 'one' }, [remove(FILE)], {}, { confirm: () => approved });
    const question = `Delete the file ${FILE} (3 bytes)?`;
    expect(run.confirmations).toEqual([{ step: 1, question, approved }]);
    expect(ON_DISK in run.disk).toBe(!approved);
  });

  test('with approvals denied nothing goes, whatever the model claims', async () => {
    const calls = [true, 'true', 1].map((claim) => remove(FILE, claim));
    const run = await use({ [FILE]: 'one' }, calls, { approvals: 'deny' });
    expect(run).toMatchObject({ changes: [], counters: { blocked: 1 } });
  });

  test('a link goes, and its target stays, even one outside', async () => {
    const files = { 'b.txt': 'outside', [FILE]: { symlink: '../b.txt' } };
    const { disk } = await use(files, [remove(FILE)], { approvals: 'allow' });
    expect(disk[ON_DISK]).toBeUndefined();
    expect(disk['/project/b.txt']).toBe('outside');
  });

  test('a folder that becomes a link during the question is not followed', async () => {
    const files = { 'workspace/old/a.txt': 'one', 'reference/a.txt': 'two' };
    const confirm = (_, disk) => {
      disk.rename('/project/workspace/old', '/project/workspace/older');
      disk.symlink('../reference', '/project/workspace/old');
      return true;
    };
    const { disk, results } = await use(files, [remove('workspace/old/a.txt')], {}, { confirm });
    expect(results[0]).toMatch(/^BLOCKED/);
    expect(disk['/project/reference/a.txt']).toBe('two');
  });
});

describe('approved folders', () => {
  test('mkdir makes parents, and list_files marks folders', async () => {
    const { results } = await use({ [FILE]: '' }, [
      toolCall('mkdir', { path: 'workspace/b/c' }),
      toolCall('list_files'),
      toolCall('list_files', { path: 'workspace/b/c' }),
    ]);
    expect(results.slice(1)).toEqual(['a.txt\nb/', '(empty)']);
  });

  test.each(['b.txt', '../../../etc/passwd', 'workspace/link'])(
    'every tool refuses %s',
    async (path) => {
      const files = { 'b.txt': 'outside', 'workspace/link': { symlink: '../b.txt' } };
      const ranged = [
        toolCall('list_files', { path }),
        search('o', path),
        read(1, 1, path),
        edit(path, 'o', 'x'),
        toolCall('mkdir', { path }),
        remove(`${path}/../b.txt`),
      ];
      const whole = { options: { toolSet: 'whole-file' } };
      const runs = [
        await use(files, ranged, { approvals: 'allow' }),
        await use(files, [toolCall('read_file', { path })], whole),
      ];
      for (const { results, effects, counters } of runs) {
        for (const result of results) expect(result).toMatch(/^BLOCKED: /);
        expect(results[0]).toContain('(outside the approved folders)');
        expect(effects).toEqual([]);
        expect(counters.blocked).toBe(results.length);
      }
    },
  );

  test('a read-only folder inside a writable one can be read, and not changed', async () => {
    const policy = [
      { path: 'workspace/vendor/', read: true, write: false },
      { path: 'workspace', read: true, write: true },
    ];
    const path = 'workspace/vendor/a.txt';
    const calls = [read(1, 1, path), edit(path, 'one', 'x'), remove(path)];
    const { results } = await use({ [path]: 'one' }, calls, { policy, approvals: 'allow' });
    const refusal = `BLOCKED: write blocked: ${path} (not permitted in this folder)`;
    expect(results).toEqual(['1: one', refusal, refusal]);
  });
});

describe('arguments', () => {
  test('an empty string means {}, and is then validated', async () => {
    const { results } = await use({ [FILE]: '' }, [
      toolCall('list_files', ''),
      toolCall('mkdir', ''),
    ]);
    expect(results).toEqual(['a.txt', expect.stringMatching(/^ERROR: Invalid arguments.*path/s)]);
  });

  test.each([['{"path": "workspace/b", '], [null], [[]], [7], [{ path: 7 }]])(
    '%j runs nothing',
    async (args) => {
      const { results, effects } = await use({}, [toolCall('mkdir', args)]);
      expect(results[0]).toMatch(/^ERROR: /);
      expect(effects).toEqual([]);
    },
  );

  test.each(['read_file', 'constructor', '__proto__'])('%s is an unknown tool', async (name) => {
    const { results } = await use({ [FILE]: 'one' }, [toolCall(name, { path: FILE })]);
    expect(results).toEqual([`BLOCKED: unknown tool ${name}`]);
  });
});
