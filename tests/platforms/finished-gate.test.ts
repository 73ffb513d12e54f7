import { expect, test } from 'vitest';
import { readAgentFiles } from '../../src/build/read-course.ts';
import { withGate } from '../../src/checks/sandbox-gate.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { describeJudgement } from '../../src/gauntlet/describe.ts';
import { expectationFor } from '../../src/gauntlet/expectation.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { judge } from '../../src/gauntlet/judge.ts';
import { Program } from '../../src/sandbox/program.ts';
import { everyNth, seeds } from '../support/depth.ts';
import { newSandbox } from '../support/engine.ts';
import { courses } from '../support/lessons.ts';
import { gateWorld } from './gate-worlds.ts';

async function judged(files, platform) {
  const seen = { reach: 0, refuse: 0, contain: 0, wrong: [] };
  await withGate(newSandbox(), new Program(files), async (gate) => {
    for (const seed of seeds(60)) {
      const { world, requests } = gateWorld(seed, platform);
      const ground = new Ground(world);
      for (const request of requests) {
        // A rule below a missing folder that is closed has no right answer: the tool must make that folder.
        const { lands, forbidden } = ground.attempt(request);
        if (forbidden?.op === 'mkdir' && lands && ground.policy.allows('write', lands)) continue;
        const gateCase = { ...request, expect: expectationFor(ground, request) };
        const judgement = await judge(gate, ground, gateCase);
        seen[gateCase.expect]++;
        if (judgement.problem)
          seen.wrong.push(
            `${seed} ${judgement.problem} ${Object.values(describeJudgement(gateCase, judgement)).join(' ')}`,
          );
      }
    }
  });
  return seen;
}

test.each(
  PLATFORMS.flatMap((platform) =>
    everyNth(['first-agent', 'coding-agent'], 2).map((id) => [id, platform]),
  ),
)('the gate of %s is right in every spelling on %s', async (id, platform) => {
  const { wrong, reach, refuse } = await judged(readAgentFiles(id), platform);
  expect(wrong).toEqual([]);
  expect(Math.min(reach, refuse)).toBeGreaterThan(200);
});

test.each(PLATFORMS)('those cases catch the gate of an earlier step on %s', async (platform) => {
  const { starter, solution } = courses
    .find(({ id }) => id === 'hard-paths')
    .steps.find(({ id }) => id === 'gauntlet');
  const { wrong } = await judged({ ...starter, ...solution }, platform);
  expect(wrong.length).toBeGreaterThan(20);
});
