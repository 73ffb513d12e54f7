import { win32 } from 'node:path';
import url from 'node:url';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { apply } from './apply.js';
import { callsIn } from './in-sandbox.ts';

test('path.win32 and file URLs agree with this Node on random paths', async () => {
  const random = new Random(15);
  const starts = ['', '', 'C:', 'c:\\', 'D:/', '\\', '\\\\nas\\docs\\'];
  const parts = ['a', 'B', 'b.txt', '.', '..', '\\', '\\', '/', 'D:', 'é #'];
  // Versions of Node differ on a bare device, such as \\.\D:.
  const path = (start = random.pick(starts)) =>
    start +
    Array.from({ length: random.int(0, 5) }, () => random.pick(parts))
      .join('')
      .replace(/^([\\/]+)\./, '$1a');
  const calls = Array.from({ length: 300 }, () => [
    ...'normalize dirname basename extname parse isAbsolute'
      .split(' ')
      .map((name) => [`path.win32.${name}`, path()]),
    ['path.win32.join', path(), path()],
    ['path.win32.resolve', 'D:\\d', 'C:\\c', path()],
    ['path.win32.relative', path('C:\\'), path(random.pick(['c:/', 'D:\\']))],
    [
      'url.fileURLToPath',
      `file://${random.pick(['/C:/', 'nas/docs/', '/'])}${path('')}`,
      { windows: true },
    ],
  ]).flat();
  const [ours, theirs] = [await callsIn({}, calls), await apply({ path: { win32 }, url }, calls)];
  expect(calls.map((call, at) => JSON.stringify([call, ours[at]]))).toEqual(
    calls.map((call, at) => JSON.stringify([call, theirs[at]])),
  );
});
