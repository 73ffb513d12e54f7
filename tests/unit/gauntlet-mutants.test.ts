/** Every slip in a sound gate is caught by the gauntlet, or does no harm that a search can find. */
import { describe, expect, test } from 'vitest';
import { readAgentFiles } from '../../src/build/read-course.ts';
import { withImports } from '../../src/core/files.ts';
import { Random } from '../../src/core/random.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { describeJudgement } from '../../src/gauntlet/describe.ts';
import { expectationFor } from '../../src/gauntlet/expectation.ts';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { judge } from '../../src/gauntlet/judge.ts';
import { kindsOn } from '../../src/gauntlet/kinds.ts';
import { disclaimedBy, USUAL_SUPPORTS } from '../../src/gauntlet/supports.ts';
import { SOUND_GATES } from '../gates/sound.ts';
import { mutantsOf } from '../mutation/mutants.ts';
import { nativeGate } from '../mutation/native-gate.ts';
import { searchCases } from '../mutation/search.ts';
import { FULL, seeds } from '../support/depth.ts';
import { firstFailureOn } from '../support/gauntlet.ts';

const SAMPLE = FULL ? 4 : 1;
const GATES = [
  ...Object.entries(SOUND_GATES).map(([name, source]) => [name, { 'gate.ts': source }, false]),
  ['the finished gate', withImports(readAgentFiles('first-agent'), ['gate.ts']), true],
];

const known = new Map();
const once = (key, make) => known.get(key) ?? known.set(key, make()).get(key);

function gauntletCases(seed, platform, patterns) {
  const kinds = kindsOn(platform).filter(
    (kind) => !disclaimedBy(kind, { ...USUAL_SUPPORTS, patterns }),
  );
  return generateBatches(seed, kinds, { platform }).flatMap(({ world, sketches }) => {
    const ground = new Ground(world);
    return sketches.map((sketch) => [
      ground,
      { ...sketch, expect: expectationFor(ground, sketch) },
    ]);
  });
}

async function firstFault(gate, cases) {
  for (const [ground, gateCase] of cases) {
    const judgement = await judge(gate, ground, gateCase);
    if (!judgement.problem) continue;
    const { platform, policy, closed } = ground.world;
    const { input, actual } = describeJudgement(gateCase, judgement, platform);
    return `${input} ${actual} ${JSON.stringify({ platform, policy, closed })}`;
  }
}

const isCaught = async (gate, ...plan) =>
  !!(await firstFault(
    gate,
    once(`${plan}`, () => gauntletCases(...plan)),
  ));
const harmOf = (gate, ...plan) =>
  firstFault(
    gate,
    once(`${plan}`, () => searchCases(...plan)),
  );

describe.each(GATES)('%s', (name, files, isForAll) => {
  const platforms = isForAll ? PLATFORMS : ['linux'];
  const blank = Object.fromEntries(Object.keys(files).map((file) => [file, '']));
  const mutants = mutantsOf(blank, files);
  const sample = new Random(1).shuffle(mutants).slice(0, SAMPLE);

  /** Undefined if the gauntlet catches it on every seed. Otherwise the harm that it does, or null. */
  async function escapesNotice(changed) {
    const gate = nativeGate({ ...files, ...changed });
    const missed = [];
    let isEverCaught = false;
    for (const platform of 'windows-paths.ts' in changed ? ['windows'] : platforms) {
      let caught = true;
      for (const seed of seeds(1)) caught &&= await isCaught(gate, seed, platform, isForAll);
      isEverCaught ||= caught;
      // Harm on one system must be caught on that system.
      if (!caught) missed.push(await harmOf(gate, platform, isForAll));
    }
    return missed.find(Boolean) ?? (isEverCaught ? undefined : null);
  }

  test('passes, and each of its mutants is caught or harmless', async () => {
    expect(
      await firstFault(nativeGate(files), gauntletCases(1, 'linux', isForAll)),
    ).toBeUndefined();
    expect(await escapesNotice({})).toBeNull();
    const [harmless, faults] = [[], []];
    for (const mutant of process.env.MUTATE ? mutants : sample) {
      const harm = await escapesNotice(mutant.files);
      if (harm) faults.push(`${mutant.name}\n  ${harm}`);
      else if (harm === null) harmless.push(mutant.name);
    }
    if (process.env.MUTATE)
      console.log(
        `${name}: ${mutants.length} mutants, ${harmless.length} harmless:\n${harmless.join('\n')}`,
      );
    expect(faults.length, `\n${faults.join('\n')}\n`).toBe(0);
  }, 3_600_000);

  test.skipIf(isForAll)('the sandbox gives a sample of them the same verdict', async () => {
    for (const mutant of sample) {
      const mutated = { ...files, ...mutant.files };
      const failure = await firstFailureOn(mutated, { seed: 1, batches: generateBatches(1) }).catch(
        (unloadable) => unloadable,
      );
      expect(!!failure, mutant.name).toBe(await isCaught(nativeGate(mutated), 1, 'linux', false));
    }
  });
});
