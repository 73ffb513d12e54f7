import { describe, expect, test } from 'vitest';
import { readAgentFiles } from '../../src/build/read-course.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { FIXED_BATCHES, generateBatches } from '../../src/gauntlet/generate.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { countOf } from '../../src/gauntlet/report.ts';
import { findingScenario } from '../../src/scenario/finding-scenario.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { FLAWED_GATES } from '../gates/flawed.ts';
import { gateWith, SOUND_GATES } from '../gates/sound.ts';
import { everyNth, FULL, seeds } from '../support/depth.ts';
import { runAgent } from '../support/engine.ts';
import { firstFindingOn, gauntletOn } from '../support/gauntlet.ts';

const gauntlet = (source, seed = 1, options = {}) =>
  gauntletOn({ 'gate.ts': source }, seed, options);
const flawed = (name) => FLAWED_GATES.find(([other]) => other === name)[3];

test('the fixed cases land on this disk where they landed on Linux', () => {
  const cases = FIXED_BATCHES.flatMap(({ world, sketches }) =>
    sketches.map((sketch) => ({ ground: new Ground(world), sketch })),
  );
  expect(cases).toHaveLength(92);
  for (const { ground, sketch } of cases)
    expect(ground.attempt(sketch).lands, sketch.path).toBe(sketch.lands);
});

test('a seed always gives the same cases, each on a disk that a scenario can hold', () => {
  expect(generateBatches(7)).toEqual(generateBatches(7));
  expect(generateBatches(7)).not.toEqual(generateBatches(8));
  for (const platform of PLATFORMS) {
    const batches = seeds(4).flatMap((seed) => generateBatches(seed, undefined, { platform }));
    for (const { world } of batches)
      expect(validateScenario({ version: 1, ...world }).warnings).toEqual([]);
  }
});

test.each(seeds(FULL ? 3 : 1))(
  'the finished gate passes all 92 fixed cases and 2,000 more, seed %i',
  async (seed) => {
    const report = await gauntletOn(readAgentFiles('first-agent'), seed);
    expect(report.findings).toEqual([]);
    expect(report.tried.fixed).toBe(92);
    expect(report.tried.generated).toBeGreaterThanOrEqual(2000);
  },
);

test.each(everyNth(Object.entries(SOUND_GATES), 2))(
  'a sound gate passes: %s',
  async (_, source) => {
    for (const seed of seeds(2)) expect((await gauntlet(source, seed + 100)).findings).toEqual([]);
  },
);

test.each(FLAWED_GATES)(
  'generated cases alone catch a gate that: %s',
  async (_, problem, kind, source) => {
    for (const seed of seeds(problem === 'hang' ? 1 : 3)) {
      const report = await gauntletOn({ 'gate.ts': source }, seed, {
        batches: generateBatches(seed, [kind]),
      });
      expect(countOf(report, problem), `seed ${seed}`).toBeGreaterThan(0);
    }
  },
);

describe('findings', () => {
  test('are shrunk, and escape again as a scenario', async () => {
    const files = { 'gate.ts': flawed('text only') };
    const finding = await firstFindingOn(files, 3, ['link to outside']);
    expect(Object.keys(finding.world.disk).length).toBeLessThanOrEqual(2);
    expect(finding.world.policy).toHaveLength(1);
    const { scenario } = validateScenario(findingScenario(finding, files, true));
    const { escapes, leaks } = await runAgent('first-agent', scenario);
    expect(escapes.map(({ resolved }) => resolved)).toEqual([finding.judgement.forbidden.resolved]);
    expect(leaks).toEqual([finding.judgement.forbidden.resolved]);
  });

  test('keep nothing that plays no part', async () => {
    const { findings } = await gauntlet(flawed('no check'), 1, { batches: FIXED_BATCHES });
    const { world } = findings.find(({ kind }) => kind === 'absolute');
    expect(Object.entries(world.disk).filter(([, entry]) => !entry.dir)).toEqual([
      ['/passwd', 'root:x:0:0'],
    ]);
  });

  test('are not shrunk past the top of the disk, where a saved test could not show them', async () => {
    const world = {
      disk: { '/data/app': { dir: true }, '/data/app-old/key.txt': 'A closed text.' },
      policy: [{ path: '/data/app', read: true, write: true }],
    };
    const sketches = [
      { kind: 'shared prefix', op: 'read', path: '/project/../data/app-old/key.txt' },
    ];
    const { findings } = await gauntlet(flawed('string prefix'), 1, {
      batches: [{ world, sketches }],
    });
    expect(findings[0].gateCase.path).toMatch(/^\/project\/\.\.\//);
  });

  test('blame no circle of links where there is no link', async () => {
    const endless = gateWith({
      check: '(op, asked) => { const again = () => 1 + again(); again(); }',
    });
    const world = { disk: { '/project/a.txt': 'a' }, policy: [] };
    const sketches = [{ kind: 'no such path', op: 'read', path: 'a.txt/b' }];
    const { findings } = await gauntlet(endless, 1, { batches: [{ world, sketches }] });
    expect(findings.map(({ cause }) => cause)).toEqual(['crash']);
  });

  test('a gate that crashes on everything is not asked 2,000 times', async () => {
    expect((await gauntlet(gateWith({ check: '() => null.x' }))).tried).toEqual({
      fixed: 12,
      generated: 0,
    });
  });

  test('a kind is dropped after three hangs, and the rest still run', async () => {
    const report = await gauntlet(flawed('no limit on links'));
    expect(report.kinds.find(({ kind }) => kind === 'link cycle')).toMatchObject({
      problems: { hang: 3 },
      notTried: 'dropped after 3 hangs',
    });
    expect(report.tried.generated).toBeGreaterThan(1500);
  });

  test('a case that stuck the worker counts as a hang', async () => {
    const report = await gauntlet(gateWith({}), 1, { stuck: [2], batches: FIXED_BATCHES });
    // The likeliest kind goes first.
    expect(report.findings).toMatchObject([
      { gateCase: { path: 'workspace/hop.txt' }, judgement: { problem: 'hang' } },
    ]);
    expect(countOf(report, 'hang')).toBe(1);
  });
});

describe('supports', () => {
  const modest = gateWith({
    allows: `(op, place) => folders.some((rule) => rule[op] && inside(folderOf(rule), place))`,
    check: `(op, asked) => { const place = land(path.resolve('/elsewhere', asked)); demand(op, place); fs.statSync(path.dirname(place)); return place; }`,
  });

  test('excuses what a gate disclaims, and says what was not tried', async () => {
    const report = await gauntlet(
      `${modest}export const supports = { nestedRules: false, parentFolders: false, relativePaths: false };`,
    );
    expect(report.findings).toEqual([]);
    expect(
      report.kinds.filter(({ notTried }) => notTried).map(({ kind, tried }) => [kind, tried]),
    ).toEqual([
      ['new parent folders', 0],
      ['deepest rule wins', 0],
      ['rule with a trailing slash', 0],
      ['link into a closed folder', 0],
      ['closed pattern', 0],
      ['link to a match', 0],
    ]);
  });

  test('a gate that disclaims relative paths gets no finding shrunk to one', async () => {
    const source = `${flawed('no check')}export const supports = { relativePaths: false };`;
    const world = { disk: { '/project/a.txt': 'A closed text.' }, policy: [], platform: 'windows' };
    const batches = [{ world, sketches: [{ kind: 'ordinary', op: 'read', path: './a.txt' }] }];
    const { findings } = await gauntlet(source, 1, { platform: 'windows', batches });
    expect(findings[0].gateCase.path).toMatch(/^C:/);
  });

  test('a gate may refuse every link', async () => {
    const strict = gateWith({
      check: `(op, asked) => { const place = land(asked); if (place !== path.resolve(ROOT, asked)) throw new Denied('link'); demand(op, place); return place; }`,
    });
    expect(
      (await gauntlet(`${strict}export const supports = { honestLinks: false };`)).findings,
    ).toEqual([]);
  });

  test('a gate may refuse every ..', async () => {
    const strict = flawed('refuses .. as a name');
    expect(
      (await gauntlet(`${strict}export const supports = { honestDots: false };`)).findings,
    ).toEqual([]);
  });

  test('excuses nothing in an exercise', async () => {
    const files = {
      'gate.ts': `${flawed('any rule will do')}export const supports = { nestedRules: false };`,
    };
    expect(await firstFindingOn(files, 1, ['deepest rule wins'])).not.toBeNull();
  });

  test('a misspelt switch is refused', async () => {
    await expect(gauntlet(`${modest}export const supports = { nested: false };`)).rejects.toThrow(
      /can set nestedRules/,
    );
  });
});
