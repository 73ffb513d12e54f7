/** No lesson opens with a type error. One file has them all, since the language service is slow to start. */
import { describe, expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { inFull, THOROUGH } from '../support/depth.ts';
import { courses } from '../support/lessons.ts';
import { typeProblems } from '../support/type-problems.ts';

describe.skipIf(process.env.MUTATE).each(courses)('$id', (course) => {
  const common = [`${course.folder}/agent`, `${course.folder}/support`];

  test.runIf(inFull(...common, 'lessons/shared'))('the finished code is well typed', async () => {
    expect(await typeProblems('finished', (await loadAgent(course.agent)).files)).toEqual([]);
  });

  for (const step of course.steps.filter(({ folder }) => inFull(folder, ...common)))
    test(`${step.id} is well typed`, async () => {
      const start = { ...(await loadAgent(course.agent)).files, ...step.starter };
      const solved = { ...start, ...step.solution };
      const problems = [
        ...(await typeProblems('starter', start, [...step.edit, ...step.show])),
        ...(await typeProblems('solution', solved, [...step.edit, ...step.show])),
      ];
      for (const { name, files } of THOROUGH ? [...step.alsoRight, ...step.wrong] : [])
        problems.push(...(await typeProblems(name, { ...solved, ...files }, Object.keys(files))));
      expect(problems).toEqual([]);
    });
});
