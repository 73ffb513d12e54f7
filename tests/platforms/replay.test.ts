/** The page's macOS and Windows disks, against what real ones answered to `npm run record`. */
import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { spellingOf } from '../../src/disk/platform.ts';
import { callsIn } from './in-sandbox.ts';

const recorded = (name) =>
  JSON.parse(String(gunzipSync(fs.readFileSync(`tests/platforms/recorded/${name}.json.gz`))));

/** The first call of each series that came out differently. After it, the two disks may differ. */
async function differences(name, changes, comparable) {
  const { series, results } = recorded(name);
  expect(series.length).toBeGreaterThanOrEqual(200);
  const found = [];
  for (const [index, calls] of series.entries()) {
    const ours = await callsIn(changes, calls);
    const text = (result, call) => JSON.stringify(comparable(result, call));
    const at = calls.findIndex((call, n) => text(ours[n], call) !== text(results[index][n], call));
    if (at >= 0)
      found.push(
        JSON.stringify({ call: calls[at], ours: ours[at], real: results[index][at] }).replace(
          /n{256}/g,
          'LONG',
        ),
      );
  }
  return found;
}

test('the Windows disk answers as Node did under Wine', async () => {
  const disk = { '/D:': { dir: true }, '/UNC:/server/share': { dir: true } };
  expect(await differences('windows', { platform: 'windows', disk }, (result) => result)).toEqual(
    [],
  );
});

test('the macOS disk answers as a mounted disk that ignores case did', async () => {
  // That disk lists names in lower case, and its errors are Linux's.
  const comparable = ({ value, code, path }) => ({
    value: [value]
      .flat()
      .map((each) => String(each).toLowerCase())
      .sort(),
    code: code?.replace('EPERM', 'EISDIR'),
    path,
  });
  expect(await differences('ignore-case', { platform: 'macos', disk: {} }, comparable)).toEqual([]);
});

/** The pairs of letters that we take for one name where the recording did not, and the other way round. */
function misfolded(platform, name) {
  const { pairs, oneName } = recorded(name);
  const { fold } = spellingOf(platform);
  expect(pairs.length).toBeGreaterThan(2000);
  const where = (real) =>
    pairs.filter(([a, b], at) => oneName[at] === real && (fold(a) === fold(b)) !== real);
  return { joined: where(false), split: where(true) };
}

test('macOS pairs letters as Unicode does', () => {
  expect(misfolded('macos', 'unicode')).toEqual({ joined: [], split: [] });
});

// An NTFS disk keeps the table that it was formatted with, which lacks the pairs that Unicode added later.
test.each(['windows', 'ignore-case'])(
  'Windows pairs all the letters that the recording %s did',
  (name) => {
    const { joined, split } = misfolded('windows', name);
    expect(split).toEqual([]);
    expect(joined.filter(([letter]) => /[À-žΆ-ώЀ-ӿ]/.test(letter))).toEqual([]);
  },
);
