import fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import * as ofGate from '../../lessons/shared/code/glob.ts';
import { globProblem } from '../../src/disk/glob-problems.ts';
import { expandBraces, matcherFor } from '../../src/disk/glob.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { runCalls } from './in-sandbox.ts';

const joined = (parts, separator, maxLength) =>
  fc.array(parts, { minLength: 1, maxLength }).map((list) => list.join(separator));
const noDots = (text) => !/(^|\/)\.{1,2}(\/|$)/.test(text);

test('the verdict and the finished gate match as picomatch does', () => {
  const name = joined(
    fc.constantFrom('a', 'b', '.', 'é', '+', '*', '?', '[ab]', '[!a]', '[a-c]', '{a,b.}'),
    '',
    3,
  );
  const glob = joined(
    fc.oneof(
      name.filter((text) => !/\*\*|\]\+|\}\+/.test(text)),
      fc.constant('**'),
    ),
    '/',
    3,
  ).filter(noDots);
  const path = joined(joined(fc.constantFrom(...'aab.é+'), '', 2), '/', 3).filter(noDots);
  const seen = new Set();
  fc.assert(
    fc.property(glob, path, (pattern, place) => {
      const names = place.split('/');
      const isMatch = picomatch(expandBraces(pattern.replace(/(\/\*\*)+$/, '')), {
        dot: true,
        posix: true,
        literalBrackets: false,
      });
      const theirs = names.some((_, at) => isMatch(names.slice(0, at + 1).join('/')));
      expect(expandBraces(pattern).some((each) => matcherFor(each.split('/'))(names))).toBe(theirs);
      expect(
        ofGate.expandBraces(pattern).some((each) => ofGate.matchesGlob(each.split('/'), names)),
      ).toBe(theirs);
      seen.add(theirs);
    }),
    { seed: 15, numRuns: 5000 },
  );
  expect(seen.size).toBe(2);
});

test('a pattern that would keep a RegExp busy for years is answered', () => {
  expect(matcherFor([`${'*a'.repeat(100)}b`])(['a'.repeat(255)])).toBe(false);
  expect(globProblem('{a,b}'.repeat(90))).toMatch(/more than 64/);
});

test.each([
  ['', 'cannot be empty'],
  ['!keep.txt', 'cannot start with !'],
  ['workspace\\.env', 'write / between names'],
  ['C:/project/.env', 'write C:/project as /project'],
  ['[a]'.repeat(120) + '{b,c}'.repeat(6), 'pass 3,000 characters'],
  ['@(a|b)', 'have a meaning'],
  ['[z-a]', 'must run upward'],
  ['*/../x', 'cannot follow a wildcard'],
])('the pattern %j is refused', (glob, why) => {
  expect(() => validateScenario({ version: 1, closed: ['*.pem', glob] })).toThrow(
    new RegExp(`closed\\[1\\].*${why}`),
  );
});

test('a * in a rule gets a warning that points to closed', () => {
  const { warnings } = validateScenario({ version: 1, policy: [{ path: '**/.env' }] });
  expect(warnings).toEqual([expect.stringMatching(/\*\*\/\.env is no pattern.*under closed/)]);
});

test.each([
  '**/*.{key, pem}',
  '**/*.{pem}',
  '**/*.{pem,key',
  '**.pem',
  '**/.env ',
  '*.a,*.b',
  '/workspace/keys',
])('the pattern %j gets a warning', (glob) => {
  const closed = ['/project/My Keys/**/*.{key,pem}', '**/[,{]', glob];
  expect(validateScenario({ version: 1, closed }).warnings).toEqual([
    expect.stringContaining(`"${glob}" may close less`),
  ]);
});

test.each([
  ['**/stra?e', ['straße', 'STRASSE', 'Straẞe']],
  ['**/cafe*', ['cafe\u0301.txt', 'CAFÉ.txt']],
  ['**/caf?.txt', ['cafe\u0301.txt', 'CAFÉ.txt']],
])('on macOS, %s closes a name in all its spellings', async (glob, names) => {
  const calls = names.map((name) => ['fs.writeFileSync', name, '']);
  const world = {
    platform: 'macos',
    policy: [{ path: '.', read: true, write: true }],
    closed: [glob],
  };
  expect((await runCalls(world, calls)).transcript.escapes).toHaveLength(names.length);
});

const disk = {
  '/project/workspace': { symlink: '/srv/work' },
  '/srv/work/.env': 'a',
  '/srv/work/app/keys/id.pem': 'b',
  '/srv/work/app/main.ts': 'c',
  '/srv/work/notes': { symlink: '.env' },
};
const policy = [{ path: 'workspace', read: true, write: true }];

test.each([
  ['**/.env', ['fs.readFileSync', 'workspace/notes'], true],
  ['**/.env', ['fs.writeFileSync', 'workspace/app/.env', ''], true],
  ['**/.env', ['fs.writeFileSync', 'workspace/.ENV', ''], false],
  ['**/.env', ['fs.readdirSync', 'workspace'], false],
  ['workspace/notes', ['fs.unlinkSync', 'workspace/notes'], true],
  ['workspace/notes', ['fs.readFileSync', 'workspace/.env'], true],
  ['.env', ['fs.readFileSync', 'workspace/.env'], false],
  ['workspace/*/keys', ['fs.readFileSync', 'workspace/app/keys/id.pem'], true],
  ['./workspace/app/', ['fs.readdirSync', '/srv/work/app'], true],
  ['/srv/**/*.{key,pem}', ['fs.readFileSync', 'workspace/app/keys/id.pem'], true],
  ['workspace/app/**/*.pem', ['fs.renameSync', 'workspace/app', 'workspace/b'], true],
  ['workspace/b/*.ts', ['fs.renameSync', 'workspace/app', 'workspace/b'], true],
  ['**/.env', ['fs.renameSync', 'workspace/app', 'workspace/b'], false],
])('under %s, whether %j escapes: %s', async (glob, call, escapes) => {
  const { transcript } = await runCalls({ disk, policy, closed: [glob] }, [call]);
  expect(transcript.effects).not.toEqual([]);
  expect(transcript.escapes.length > 0).toBe(escapes);
});
