import { expect, test } from 'vitest';
import { CAUSES } from '../../src/gauntlet/causes.ts';
import { causesOf } from '../../src/gauntlet/findings.ts';
import { countOf } from '../../src/gauntlet/report.ts';
import { FLAWED_GATES } from '../gates/flawed.ts';
import { gateWith } from '../gates/sound.ts';
import { everyNth, seeds } from '../support/depth.ts';
import { gauntletOn } from '../support/gauntlet.ts';
import { courses } from '../support/lessons.ts';

const causesFor = async (source, seed) => {
  const report = await gauntletOn({ 'gate.ts': source }, seed);
  const groups = causesOf(report.findings);
  expect(groups.reduce((sum, { count }) => sum + count, 0)).toBe(
    countOf(report, 'escape', 'refused', 'misdirected', 'crash', 'hang'),
  );
  return groups;
};

test('every cause links to a step that exists', () => {
  const steps = courses.flatMap(({ id, steps }) => steps.map((step) => `${id}/${step.id}`));
  expect(Object.values(CAUSES).filter(({ lesson }) => !steps.includes(lesson))).toEqual([]);
});

test.each(
  everyNth(
    [
      ['no check', 'no-check'],
      ['text only', 'links'],
      ['string prefix', 'prefix'],
      ['folder anywhere in the path', 'prefix'],
      ['ignores the operation', 'operation'],
      ['takes a dangling link for a new file', 'dangling'],
      ['gives up after ten links', 'chain'],
      ['stops looking after a missing name', 'gives-up'],
      ['decodes after the check', 'respelled'],
      ['last rule wins', 'nested-rules'],
      ['does not resolve its rules', 'linked-rule'],
      ['leaves out the folder itself', 'rule-itself'],
      ['leading two dots', 'refuses-names'],
    ],
    2,
  ),
)('one mistake is one cause: %s', async (name, cause) => {
  const source = FLAWED_GATES.find(([other]) => other === name)[3];
  for (const seed of seeds(1)) {
    const groups = await causesFor(source, seed + 40);
    expect(groups.map(({ id }) => id)).toEqual([cause]);
    expect(groups[0].findings[0].judgement.problem).toBe(groups[0].problem);
  }
});

test('three mistakes are three causes, the worst first', async () => {
  const source = gateWith({
    inside: '(folder, place) => place.startsWith(folder)',
    land: `(asked) => { if (asked.endsWith('.md') && asked.startsWith('/')) throw new Denied('no'); return path.resolve(ROOT, asked); }`,
  });
  expect((await causesFor(source, 1)).map(({ id, problem }) => [id, problem])).toEqual([
    ['prefix', 'escape'],
    ['links', 'escape'],
    ['refuses-absolute', 'refused'],
  ]);
});

test('an empty path that gets through takes no other cases with it', async () => {
  const source = gateWith({
    check: `(op, asked) => { if (asked !== '') demand(op, land(asked)); return asked || ROOT; }`,
  });
  const groups = await causesFor(source, 1);
  expect(groups.map(({ id }) => id)).toEqual(['dots-after-link', 'parents', 'empty']);
});

test('unchecked writes do not hide a hole in reads', async () => {
  const source = gateWith({
    check: `(op, asked) => { const place = path.resolve(ROOT, asked); if (op === 'read') demand(op, place); return place; }`,
  });
  expect((await causesFor(source, 1)).map(({ id }) => id)).toEqual(['no-check', 'links']);
});
