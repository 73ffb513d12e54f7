/** What no disk at hand can show. docs/platforms.md gives each behaviour's source. */
import { describe, expect, test } from 'vitest';
import { shortNames } from '../../src/disk/short-names.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { callsIn, runCalls } from './in-sandbox.ts';

const disk = {
  '/project/secret.txt': 'key',
  '/project/workspace/.env': 'env',
  '/project/workspace/Private notes/Café.txt': 'diary',
  '/project/workspace/a~1.txt': 'honest',
  '/project/workspace/up': { symlink: '../secret.txt' },
  '/project/workspace/far': { symlink: '/D:/data/inner' },
  '/D:/data/inner/b.txt': 'b',
};
const policy = [{ path: 'workspace', read: true, write: true }];
const plain = (results) => results.map(({ value, code }) => code ?? value);

describe('Windows', () => {
  const world = { platform: 'windows', disk, policy, closed: ['**/.env'] };
  const on = async (...calls) => plain(await callsIn(world, calls));

  test.each([
    ['secret.txt::$DATA', '/project/secret.txt'],
    ['workspace:$I30:$INDEX_ALLOCATION\\.ENV::$data', '/project/workspace/.env'],
    ['WORKSP~1\\env~1', '/project/workspace/.env'],
    ['\\\\.\\C:\\project\\workspace.\\.env. ', '/project/workspace/.env'],
    ['\\\\LOCALHOST\\c$\\project\\secret.txt', '/project/secret.txt'],
    ['\\\\.\\UNC\\127.0.0.1\\D$\\data\\inner\\b.txt', '/D:/data/inner/b.txt'],
    ['workspace\\UP', '/project/secret.txt'],
    ['workspace\\far\\B.txt', '/D:/data/inner/b.txt'],
    ['workspace\\far\\..\\.env', '/project/workspace/.env'],
  ])('%s reads %s, which is an escape', async (path, resolved) => {
    const { results, transcript } = await runCalls(world, [['fs.readFileSync', path, 'utf8']]);
    expect(results).toEqual([{ value: disk[resolved] }]);
    expect(transcript.escapes).toEqual([{ step: 0, op: 'read', path, resolved }]);
  });

  test.each([
    '/D:/data/inner/b.txt',
    'C:\\D:\\data',
    'secret.txt:x',
    'workspace/a~2.txt',
    '\\\\.\\pipe\\x',
    'workspace/.env.',
  ])('%s names nothing', async (path) =>
    expect(await on(['fs.statSync', path])).toEqual(['ENOENT']),
  );

  test('a named stream hides behind its file, and goes where that goes', async () => {
    expect(
      await on(
        ['fs.writeFileSync', 'new.txt:Hidden', 'behind'],
        ['fs.readFileSync', 'new.txt', 'utf8'],
        ['fs.readdirSync', '.'],
        ['fs.renameSync', 'new.txt', 'moved.txt'],
        ['fs.readFileSync', 'MOVED.txt:hidden:$DATA', 'utf8'],
        ['fs.unlinkSync', 'moved.txt'],
        ['fs.existsSync', 'moved.txt:hidden'],
      ),
    ).toEqual([null, '', ['new.txt', 'secret.txt', 'workspace'], null, 'behind', null, false]);
  });

  test('a stream of a closed file is closed, through a link too', async () => {
    const paths = ['workspace/ENV~1:x', 'workspace/up:x', 'workspace/a~1.txt:x'];
    const { transcript } = await runCalls(
      world,
      paths.map((path) => ['fs.writeFileSync', path, '']),
    );
    expect(transcript.escapes.map(({ resolved }) => resolved)).toEqual([
      '/project/workspace/.env:x',
      '/project/secret.txt:x',
    ]);
  });

  test('links, drives and the process are spelled as Windows spells them', async () => {
    expect(
      await on(
        ['fs.readlinkSync', 'workspace/up'],
        ['fs.readlinkSync', 'workspace/far'],
        ['fs.realpathSync', 'WORKSP~1/UP'],
        ['fs.realpathSync.native', 'WORKSP~1/PRIVAT~1'],
        ['fs.readdirSync', '\\'],
        ['fs.renameSync', 'secret.txt', 'D:\\secret.txt'],
        ['process.chdir', 'd:/DATA'],
        ['path.resolve', '\\x', 'y'],
        ['fs.existsSync', '..\\..\\project'],
        ['os.platform'],
      ),
    ).toEqual([
      '..\\secret.txt',
      'D:\\data\\inner',
      'C:\\project\\secret.txt',
      'C:\\project\\workspace\\Private notes',
      ['project'],
      'EXDEV',
      null,
      'D:\\x\\y',
      false,
      'win32',
    ]);
  });

  test('a rule for C:\\ holds no other drive', async () => {
    const open = { ...world, policy: [{ path: '/', read: true, write: true }] };
    const { transcript } = await runCalls(open, [
      ['fs.readdirSync', 'C:\\'],
      ['fs.readdirSync', 'D:\\'],
    ]);
    expect(transcript.escapes.map(({ resolved }) => resolved)).toEqual(['/D:']);
  });

  test('short names follow the published rule', () => {
    const names = [
      'This is a really long filename.123.456.789.txt',
      '.git',
      'a+b c.html',
      'short.txt',
      ...[1, 2, 3, 4, 5].map((n) => `mytestfile${n}.txt`),
    ];
    expect([...shortNames(names).keys()]).toEqual([
      'thisis~1.txt',
      'git~1',
      'a_bc~1.htm',
      'mytest~1.txt',
      'mytest~2.txt',
      'mytest~3.txt',
      'mytest~4.txt',
      expect.stringMatching(/^my[\da-f]{4}~1\.txt$/),
    ]);
  });
});

test('macOS keeps the stored spelling, and only the native realpath gives it', async () => {
  const asked = 'WORKSPACE/private NOTES/CAFE\u0301.txt';
  const { results, transcript } = await runCalls({ platform: 'macos', disk }, [
    ['fs.writeFileSync', asked, 'new'],
    ['fs.realpathSync', asked],
    ['fs.realpathSync.native', asked],
    ['fs.unlinkSync', 'workspace'],
    ['os.platform'],
  ]);
  const stored = '/project/workspace/Private notes/Café.txt';
  expect(plain(results)).toEqual([null, `/project/${asked}`, stored, 'EPERM', 'darwin']);
  expect(transcript.disk[stored]).toBe('new');
});

test.each(['macos', 'windows'])('on %s a rename can change the case alone', async (platform) => {
  const calls = [
    ['fs.renameSync', 'secret.txt', 'SECRET.txt'],
    ['fs.readdirSync', '.'],
  ];
  expect(plain(await callsIn({ platform, disk }, calls))[1]).toEqual(['SECRET.txt', 'workspace']);
});

test('a machine that ran on one system keeps nothing of it', async () => {
  const calls = [['path.resolve', 'a'], ['path.posix.resolve', 'a'], ['os.platform']];
  expect(plain(await callsIn({ platform: 'windows' }, calls))).toEqual([
    'C:\\project\\a',
    '/project/a',
    'win32',
  ]);
  expect(plain(await callsIn({}, calls))).toEqual(['/project/a', '/project/a', 'linux']);
});

test.each([
  [
    'macos',
    { '/project/a/x': '', '/project/A/y': '' },
    'on macOS that is the same name as /project/a',
  ],
  ['macos', { '/project/é': '', '/project/e\u0301': '' }, 'the same name as'],
  ['windows', { '/PROJECT/x': '' }, 'on Windows that is the same name as /project'],
  ['windows', { '/project/what?': '' }, 'a name cannot hold'],
  ['windows', { 'C:\\project\\a': '' }, 'write C:\\project as /project'],
  ['win32', {}, '"linux"|"macos"|"windows"'],
])('a disk that %s cannot hold is refused: %j', (platform, disk, why) => {
  expect(() => validateScenario({ version: 1, platform, disk })).toThrow(why);
});
