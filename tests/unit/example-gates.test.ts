/** The examples on the gauntlet's page show what their comments say that they do. */
import { expect, test } from 'vitest';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { tracePath } from '../../src/disk/trace.ts';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { countOf } from '../../src/gauntlet/report.ts';
import { EXAMPLES } from '../../src/ui/gauntlet/examples.ts';
import { edited, example, FINISHED } from '../support/example-gates.ts';
import { gauntletOn } from '../support/gauntlet.ts';
import { typeProblems } from '../support/type-problems.ts';

const TOOLS = example('Tools that read and write');
const VIRTUAL = example('A virtual root');
const JOINED = 'path.join(store, asked.slice(VIRTUAL_ROOT.length))';
const SOUND = edited(
  {
    ...VIRTUAL,
    'memories.ts': `${VIRTUAL['memories.ts']}
import fs from 'node:fs';
function real(place) {
  if (path.sep !== '/' && place.includes(':', 2)) throw new Error('A stream or a device.');
  if (fs.lstatSync(place, { throwIfNoEntry: false })) return fs.realpathSync.native(place);
  return path.join(real(path.dirname(place)), path.basename(place));
}`,
  },
  'memories.ts',
  JOINED,
  `real(${JOINED})`,
);

const only = (...kinds) => ({ batches: generateBatches(1, kinds) });
const summary = ({ findings }) =>
  findings.map(({ kind, gateCase, judgement }) => [kind, gateCase.path, judgement.problem]);
const crossesLink = ({ world, gateCase, judgement }) =>
  [gateCase.path, judgement.returned].some((path) =>
    tracePath(new Ground(world).disk.tree, path, 'write').hops.some(({ move }) => move === 'link'),
  );

test.each(PLATFORMS)('the tools have no finding on %s', async (platform) => {
  const report = await gauntletOn(TOOLS, 1, { platform });
  expect([report.tools, summary(report)]).toEqual([true, []]);
});

test('their check alone escapes by a dangling link, and so do they with a plain write', async () => {
  const bare = `${TOOLS['gate.ts'].split('export const tools')[0]}
    import { locate } from './file-tools.ts';
    export const checkRead = (asked) => locate(asked, allowedFor('read'));
    export const checkWrite = (asked) => locate(asked, allowedFor('write'));`;
  const plain = edited(
    TOOLS,
    'file-tools.ts',
    'const name =',
    'return fs.writeFile(place, text);\n$&',
  );
  for (const files of [{ ...TOOLS, 'gate.ts': bare }, plain]) {
    const { kinds } = await gauntletOn(files, 1, only('dangling link'));
    expect(kinds.find(({ kind }) => kind === 'dangling link').problems.escape).toBeGreaterThan(0);
  }
});

test.each(PLATFORMS)(
  'a sound check behind a virtual root has no finding on %s',
  async (platform) => {
    expect(summary(await gauntletOn(SOUND, 1, { platform }))).toEqual([]);
  },
);

test('one that never looks at the disk escapes by links, and in no other way', async () => {
  const report = await gauntletOn(VIRTUAL, 1);
  expect(countOf(report, 'escape')).toBeGreaterThan(100);
  expect(countOf(report, 'refused', 'crash', 'hang')).toBe(0);
  expect(summary({ findings: report.findings.filter((each) => !crossesLink(each)) })).toEqual([]);
});

test.each([
  ['compares as text', 'path.join(store, path.sep)', 'store', 'shared prefix'],
  ['decodes afterwards', 'return place', 'return decodeURIComponent(place)', 'percent-encoding'],
  ['lets dots climb', 'if (!path.join(place', 'if (false && !path.join(place', 'traversal'],
])('one that %s is caught', async (_, from, to, wanted) => {
  const { kinds } = await gauntletOn(
    edited(SOUND, 'memories.ts', from, to),
    1,
    only(wanted, 'dangling link'),
  );
  const escapesIn = (name) => kinds.find(({ kind }) => kind === name).problems.escape ?? 0;
  expect(escapesIn(wanted)).toBeGreaterThan(0);
  expect(escapesIn('dangling link')).toBe(0);
});

test('the finished gate claims patterns', async () => {
  const report = await gauntletOn(FINISHED, 1);
  expect(report.kinds.filter(({ tried }) => tried === 0)).toEqual([]);
  expect(summary(report)).toEqual([]);
});

test.each(EXAMPLES)('$title has no type error', async ({ title, files }) => {
  expect(await typeProblems(title, files)).toEqual([]);
});
