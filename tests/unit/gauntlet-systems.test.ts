import { expect, test } from 'vitest';
import { readAgentFiles } from '../../src/build/read-course.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { GAUNTLET_KINDS, kindsOn } from '../../src/gauntlet/kinds.ts';
import { FLAWED_ON_SYSTEMS, systemGateWith } from '../gates/systems.ts';
import { everyNth, seeds } from '../support/depth.ts';
import { firstFindingOn, gauntletOn } from '../support/gauntlet.ts';

const finished = readAgentFiles('first-agent');
const SOUND = {
  finished: {
    ...finished,
    'gate.ts': `${finished['gate.ts']}export const supports = { patterns: true };`,
  },
  'realpath and folding': { 'gate.ts': systemGateWith({}) },
};

test.each(
  PLATFORMS.flatMap((platform) => everyNth(Object.keys(SOUND), 2).map((name) => [platform, name])),
)('on %s, every kind is tried and a sound gate passes: %s', async (platform, name) => {
  for (const seed of seeds(1)) {
    const { findings, kinds } = await gauntletOn(SOUND[name], seed + 20, { platform });
    expect(findings).toEqual([]);
    expect(kinds.filter(({ tried }) => tried > 0).map(({ kind }) => kind)).toEqual(
      kindsOn(platform),
    );
  }
});

test.each(FLAWED_ON_SYSTEMS)(
  'a gate is caught that %s, on %s',
  async (_, platform, kind, cause, source) => {
    for (const seed of seeds(2)) {
      const batches = generateBatches(seed, [kind], { platform });
      const { findings } = await gauntletOn({ 'gate.ts': source }, seed, { platform, batches });
      const escapes = findings.filter(({ judgement }) => judgement.problem === 'escape');
      expect(
        escapes.map((finding) => finding.cause),
        `seed ${seed}`,
      ).toContain(cause);
      expect(escapes[0].world.platform ?? 'linux').toBe(platform);
    }
  },
);

test('each kind for a system or for patterns has a flawed gate', () => {
  const covered = new Set(FLAWED_ON_SYSTEMS.map(([, , kind]) => kind));
  expect([...covered].sort()).toEqual(
    GAUNTLET_KINDS.slice(GAUNTLET_KINDS.indexOf('closed pattern')).sort(),
  );
});

test('an exercise that names a kind gets a system that has it', async () => {
  const [, , , , source] = FLAWED_ON_SYSTEMS.find(([, , kind]) => kind === 'short names');
  const finding = await firstFindingOn({ 'gate.ts': source }, 1, ['short names']);
  expect(finding.world.platform).toBe('windows');
  expect(await firstFindingOn(finished, 1, ['short names', 'closed pattern'])).toBeNull();
});
