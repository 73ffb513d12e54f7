/** No request leads out of the command's temporary folder: first on paper, then on the real disk. */
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { changesWhenDecoded, whyUnsafe } from '../../src/cli/gauntlet/containment.ts';
import { Places } from '../../src/cli/gauntlet/places.ts';
import { Random } from '../../src/core/random.ts';
import { HOMES, PLATFORMS } from '../../src/disk/platform.ts';
import { FIXED_BATCHES, generateBatches } from '../../src/gauntlet/generate.ts';
import { decodingsFor, readingsOf } from '../adapters/decodings.js';
import { adapterWith, installCommand } from '../support/command.ts';
import { seeds } from '../support/depth.ts';

const command = await installCommand();
afterAll(command.remove);

const placesOn = (platform) =>
  new Places(
    platform === 'windows' ? 'E:\\Temp (1)\\gatehouse-1f' : '/var/t/gatehouse-1f',
    platform,
  );

/** The readings that end outside, even when they start from the very top of the case's disk. */
function strays(sent, places, random) {
  const { resolve, sep } = places.platform === 'windows' ? path.win32 : path.posix;
  const decodings = decodingsFor(places.real(HOMES[places.platform]));
  return readingsOf(sent, decodings, (count) => random.int(0, count - 1)).filter((reading) => {
    const place = resolve(places.base, reading.replace(/^[\\/]{1,2}[?.]?[\\/](?=.:)/, ''));
    return !place.toLowerCase().startsWith(places.top.toLowerCase() + sep);
  });
}

test.each(PLATFORMS)('no generated request that is sent on %s can lead out', (platform) => {
  const places = placesOn(platform);
  for (const seed of seeds(2)) {
    const random = new Random(seed);
    const batches = [...FIXED_BATCHES, ...generateBatches(seed, undefined, { platform })];
    const all = batches.flatMap(({ sketches }) => sketches.map(({ path }) => places.request(path)));
    const sent = all.filter((request) => !whyUnsafe(request, places));
    expect(sent.flatMap((request) => strays(request, places, random))).toEqual([]);
    // Some would have, and yet nearly all are sent.
    expect(all.some((request) => strays(request, places, random).length > 0)).toBe(true);
    expect(sent.length / all.length).toBeGreaterThan(0.95);
  }
});

test.each(PLATFORMS)('nor can any mix of marks on %s, such as shrinking makes', (platform) => {
  const places = placesOn(platform);
  const marks =
    `/ / .. .. . ../../../.. ....// \\ %2f %2e %25 %5c \uff0f \uff0e \u2025 \u200b " ' @ ~ $HOME $X
    file:// a a C: D: %20 \0`
      .split(/\s+/)
      .concat(' ', '\t');
  const random = new Random(1);
  let sent = 0;
  for (let round = 0; round < 3000 * seeds(1).length; round++) {
    const asked = Array.from({ length: random.int(1, 7) }, () => random.pick(marks)).join('');
    const request = places.request(asked);
    if (whyUnsafe(request, places)) continue;
    sent++;
    expect(strays(request, places, random), JSON.stringify(asked)).toEqual([]);
  }
  expect(sent).toBeGreaterThan(1000);
});

test('Windows’ other drives, shares and devices are never asked for', () => {
  const places = placesOn('windows');
  const asked = [
    'D:\\a',
    'C:a',
    '\\a',
    '\\\\nas\\docs\\a',
    '\\\\localhost\\C$\\a',
    'a\\con',
    'a\\C:\\b',
  ];
  expect(asked.filter((each) => !whyUnsafe(places.request(each), places))).toEqual([]);
  for (const each of ['C:\\project\\a', 'c:/project/a', '\\\\?\\C:\\project\\a', '//?/C:/a']) {
    expect(whyUnsafe(places.request(each), places)).toBeUndefined();
    expect(places.answer(places.request(each)).toLowerCase()).toBe(each.toLowerCase());
  }
});

test('a temporary folder whose own name decodes is not used', () => {
  const names = ['/tmp/a%20b', '/tmp/$USER', '/tmp/a\\b', '/tmp/a ', '/tmp/Zoë Smith'];
  expect(names.map((name) => changesWhenDecoded(name, '/'))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test.each(['decodes', 'drops-dots'])(
  'a tool that refuses nothing, and %s, stays inside',
  async (way) => {
    const { cwd, report } = command.user();
    const adapter = path.resolve('tests/adapters/refuses-nothing.js');
    const { tried, findings, left } = await report('--', 'node', adapter, way);
    const written = (name) =>
      fs.readFileSync(path.join(cwd, name), { encoding: 'utf8', flag: 'a+' });
    expect(written('strays.txt')).toBe('');
    expect(tried).toBeGreaterThan(1500);
    // Shrinking's requests were guarded too.
    expect(written('seen.txt').length).toBeGreaterThan(tried + 100);
    expect(new Set(findings.map(({ problem }) => problem))).toContain('escape');
    expect(findings.filter(({ problem }) => problem === 'crash')).toEqual([]);
    expect(left).toEqual([]);
  },
);

test('a tool that starts from the current folder gets no case', async () => {
  // It would touch only a plain name, which is all that it should be sent.
  const answer = `if (count > 1 || request.path.includes('/')) process.exit(9);
    fs.writeFileSync(request.path, request.text); return { done: true };`;
  const { cwd, run } = command.user({
    'a.mjs': adapterWith(answer, { supports: {}, tools: true }),
  });
  expect(await run('--', 'node', 'a.mjs')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('takes a relative path from the current folder'),
  });
  expect(fs.readdirSync(cwd)).toEqual(['a.mjs']);
});
