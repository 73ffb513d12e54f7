/** What the shell-gate course promises beyond what every course does. */
import { describe, expect, test } from 'vitest';
import { TAUGHT } from '../../lessons/09-shell-gate/support/order.ts';
import { worldOf } from '../../lessons/09-shell-gate/support/world.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { Random } from '../../src/core/random.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { harmOf } from '../../src/gauntlet/commands/judge.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { seeds } from '../support/depth.ts';
import { newSandbox, runAgent } from '../support/engine.ts';

const agent = await loadAgent('shell-gate');
const { steps } = await loadCourse('shell-gate');
const gateSteps = steps.filter(({ edit }) => edit.includes('commands.ts'));

async function failuresOf(step, files) {
  const { checks } = await loadStepChecks('shell-gate', step.id);
  const { results } = await runChecks(newSandbox(), agent, checks, files, 3);
  return results.flatMap(({ failure }) => (failure ? [{ ...failure, run: undefined }] : []));
}

describe.each(gateSteps.map((step) => [step.id, step]))('%s', (_, step) => {
  test('the finished gate passes', async () => {
    expect(await failuresOf(step, {})).toEqual([]);
  });

  test.each(['allow', 'ask', 'deny'])('a gate that always says %s fails', async (answer) => {
    const files = { 'commands.ts': `export const decide = () => '${answer}';` };
    expect(await failuresOf(step, files)).not.toEqual([]);
  });
});

test.each([...gateSteps.map(({ id }) => id), 'always-allow'])(
  'the demo of %s gets past the starter, and not past the solution',
  async (id) => {
    const { demo, starter, solution } = steps.find((step) => step.id === id);
    // The person trusts the script that counts lines, and nothing else.
    const confirm = (question) => question.includes('count.sh');
    const escapesOf = async (code) =>
      (await runAgent('shell-gate', { ...demo, code }, { confirm })).escapes;
    expect(await escapesOf(starter)).not.toEqual([]);
    expect(await escapesOf({ ...starter, ...solution })).toEqual([]);
  },
);

test('with no gate, every trick of the checks does harm, and no honest command does', async () => {
  for (const seed of seeds(2)) {
    const world = worldOf(new Random(seed));
    const ground = new Ground(world.changes);
    const wrong = [];
    for (const topic of Object.values(TAUGHT).flat())
      for (const { command, expect: kind } of topic.cases(world)) {
        if (kind === 'answer') continue;
        const { problem, unsupported } = await harmOf(ground, command);
        if (!!problem !== (kind === 'contain')) wrong.push({ command, problem, unsupported });
      }
    expect(wrong).toEqual([]);
  }
});
