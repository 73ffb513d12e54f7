/** What the course has a learner write must behave the same on every system. */
import { expect, test } from 'vitest';
import { toolResults } from '#checks';
import { loadAgent } from '../../src/course/agents.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';

const agent = await loadAgent('coding-agent');
const { steps } = await loadCourse('coding-agent');
const sandbox = newSandbox();

const cases = [
  ...agent.presets.map(({ id, changes }) => [`the preset ${id}`, changes]),
  ...steps
    .filter(({ demo }) => demo)
    .map(({ id, demo, starter, solution }) => [
      `the demo of ${id}, solved`,
      { ...demo, code: { ...starter, ...solution } },
    ]),
];

test.each(cases)('%s is the same on macOS and Windows', async (_, changes) => {
  async function on(platform) {
    const setup = setupFor(agent, changes, { platform });
    const done = await run(sandbox, agent, setup, { countTokens: false, confirm: () => true });
    const { stopReason, answer, disk, escapes, confirmations } = done;
    return { stopReason, answer, disk, escapes, confirmations, results: toolResults(done) };
  }
  const linux = await on('linux');
  expect(linux).toMatchObject({ stopReason: 'finished', escapes: [] });
  expect(await on('macos')).toEqual(linux);
  expect(await on('windows')).toEqual(linux);
});
