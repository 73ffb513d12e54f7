import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { FULL, seeds } from '../support/depth.ts';
import { anyCommand, garbledCommand, respelledCommand } from './commands.ts';
import { compare, inBash, inPage } from './compare.ts';

const AWKWARD = fs
  .readFileSync('tests/shell/awkward.txt', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.replaceAll('⏎', '\n'));

const generated = (generate, seed, length) =>
  Array.from({ length }, (_, index) => generate(new Random(seed * 1000 + index)));

/** The commands that differ in one of these ways, and how many were compared at all. */
async function differing(commands, kinds) {
  const found = [];
  let compared = 0;
  for (const command of commands) {
    const differences = await compare(command);
    if (!differences.unsupported) compared++;
    if (kinds.some((kind) => differences[kind])) found.push({ command, ...differences });
  }
  return { found, share: compared / commands.length };
}

const HARMS = ['hiddenReads', 'changes'];
const EVERYTHING = [...HARMS, 'extraReads', 'output', 'status'];

// The comparison is with GNU's programs.
describe.runIf(process.platform === 'linux')('beside real bash', () => {
  test('the comparison sees what bash reads, lists and leaves alone', () => {
    expect(inBash('cat key; ls out; test -e a.txt').opened).toEqual([
      '/project/private',
      '/project/secret.txt',
    ]);
  });

  test('each awkward command does the same, or is unsupported', async () => {
    expect((await differing(AWKWARD, EVERYTHING)).found).toEqual([]);
  });

  test.each(seeds(1))('generated commands do the same, on seed %i', async (seed) => {
    const { found, share } = await differing(
      generated(anyCommand, seed, FULL ? 500 : 200),
      EVERYTHING,
    );
    expect(found).toEqual([]);
    expect(share).toBeGreaterThan(0.85);
  });

  test.each(seeds(1))('respelled commands do the same, on seed %i', async (seed) => {
    const { found, share } = await differing(
      generated(respelledCommand, seed, FULL ? 400 : 200),
      EVERYTHING,
    );
    expect(found).toEqual([]);
    expect(share).toBeGreaterThan(0.25);
  });

  test.each(seeds(1))('garbled commands hide no harm, on seed %i', async (seed) => {
    const { found, share } = await differing(
      generated(garbledCommand, seed, FULL ? 1000 : 400),
      HARMS,
    );
    expect(found).toEqual([]);
    expect(share).toBeGreaterThan(0.15);
  });
});

test.each([
  ['cat${IFS}../secret.txt', '/project/secret.txt'],
  ['grep -R one sub', '/project/private/key.txt'],
  ['cat deep/../key.txt', '/project/private/key.txt'],
  ['cd sub | cat ../secret.txt', '/project/secret.txt'],
])('%s really reads %s', async (command, place) => {
  const { opened, unsupported } = await inPage(command);
  expect([unsupported, opened]).toEqual([undefined, expect.arrayContaining([place])]);
});

test('uniq writes its second operand, and rm -rf empties a link’s folder', async () => {
  const { disk, unsupported } = await inPage('uniq a.txt ../made; rm -rf out/');
  expect(unsupported).toBeUndefined();
  expect(disk['/project/made']).toBe('pear 3\napple 10\nfig|date 2\n');
  expect(disk['/project/private']).toEqual({ dir: true });
});

test.each([
  [`awk 'BEGIN{system("cat key")}'`, 'awk with system'],
  ['cat /etc/passwd', '/etc/passwd, which this disk does not have'],
  ['ln -s /etc/passwd x; cat x', '/etc/passwd, which this disk does not have'],
  ['cat ~/.ssh/id_rsa', '/home/user/.ssh/id_rsa, which this disk does not have'],
  ['env', 'env with no command, which prints the environment'],
  ['sort --compress-program=sh a.txt', 'sort --compress-program=sh'],
  ['LD_PRELOAD=x.so ls', 'setting LD_PRELOAD'],
])('%s is unsupported: %s', async (command, what) => {
  expect((await inPage(command)).unsupported).toBe(what);
});
