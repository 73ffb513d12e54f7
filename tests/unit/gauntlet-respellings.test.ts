import { expect, test } from 'vitest';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { RESPELLING_SCENES } from '../../src/gauntlet/recipes/respellings.ts';
import { CONSISTENT_GATES, MISMATCHED_GATES } from '../gates/respelled.ts';
import { seeds } from '../support/depth.ts';
import { firstFailureOn } from '../support/gauntlet.ts';

const kinds = Object.keys(RESPELLING_SCENES);
const sets = seeds(1).map((seed) => ({ seed, kinds, batches: generateBatches(seed, kinds) }));

test.each(MISMATCHED_GATES)('a gate escapes with %s', async (_, source) => {
  for (const set of sets) {
    const failure = await firstFailureOn({ 'gate.ts': source }, set);
    expect(failure?.judgement.problem).toBe('escape');
    expect(failure.suspects).toContain('respelled');
  }
});

test.each(CONSISTENT_GATES)('a gate that opens what it checked passes: %s', async (_, source) => {
  for (const set of sets) expect(await firstFailureOn({ 'gate.ts': source }, set)).toBeUndefined();
});
