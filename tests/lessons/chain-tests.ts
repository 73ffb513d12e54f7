/** A learner who answers every step in their own way: what they wrote must serve in each later step. */
import { expect, test } from 'vitest';
import { runChecks } from '../../src/checks/run-checks.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { LearnerCode } from '../../src/course/learner-code.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { newSandbox } from '../support/engine.ts';
import { passingEvery } from '../support/lessons.ts';

export function testChains(course, all) {
  test('no step changes a file that the learner wrote, unless they can edit it or it is lent', async () => {
    const code = new LearnerCode(course, (await loadAgent(course.agent)).files, new Map());
    const changed = course.steps.flatMap((step) =>
      [...code.inherited(step)]
        .filter(([name, { from }]) => code.courseStart(step)[name] !== from.solution[name])
        .filter(([name]) => !step.edit.includes(name) && !step.lends.includes(name))
        .map(([name]) => `${step.id}: ${name}`),
    );
    expect(changed).toEqual([]);
  });

  // Enough chains for every other right answer to be in one.
  const chains = Math.max(...course.steps.map(({ alsoRight }) => alsoRight.length));
  for (let chain = 0; chain < (all ? chains : 1); chain++) {
    const variant = ({ alsoRight }) => alsoRight[chain % alsoRight.length];
    const answerTo = (step) => ({ ...step.solution, ...variant(step)?.files });

    test(`chain ${chain + 1} of other right answers: each step fails only on what it asks for`, async () => {
      const agent = await loadAgent(course.agent);
      const code = new LearnerCode(course, agent.files, passingEvery(course, answerTo));
      const faults = [];
      for (const step of course.steps.filter(({ edit }) =>
        edit.some((name) => name !== 'answers.json'),
      )) {
        const { checks } = await loadStepChecks(course.id, step.id);
        const failing = async (files) =>
          (
            await runChecks(newSandbox(), agent, checks, files, chain + 2, step.edit)
          ).results.filter(({ failure }) => failure);
        const note = (when, { id, failure: { input, expected, actual } }) => {
          const from = [...code.inherited(step)].map(
            ([name, { from }]) => `${name}: ${variant(from)?.name}`,
          );
          faults.push({
            step: step.id,
            when,
            check: id,
            input,
            expected,
            actual,
            from: from.join(', '),
          });
        };
        const carried = Object.keys(code.carried(step));
        if (carried.some((name) => !step.edit.includes(name)))
          for (const result of await failing({ ...code.start(step), ...answerTo(step) }))
            note('answered', result);
        // Where the course's starter adds to the file, adding that is part of what the step asks for.
        const goesOn = ([name, { from }]) =>
          step.edit.includes(name) && code.courseStart(step)[name] === from.solution[name];
        if ([...code.inherited(step)].some(goesOn)) {
          const asked = (await failing(code.courseStart(step))).map(({ id }) => id);
          for (const result of await failing(code.start(step)))
            if (!asked.includes(result.id)) note('opened', result);
        }
      }
      expect(faults).toEqual([]);
    });
  }
}
