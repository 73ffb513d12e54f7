/** The tests that every step must pass. Each course calls them from its own file, so that courses run side by side. */
import { describe, expect, test } from 'vitest';
import { ANSWERS_FILE } from '../../src/checks/answers.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { testMutants } from '../mutation/mutation-tests.ts';
import { FULL, inFull, QUICK, seeds, THOROUGH } from '../support/depth.ts';
import { newSandbox } from '../support/engine.ts';
import { courses } from '../support/lessons.ts';
import { testChains } from './chain-tests.ts';

const hasCode = (step) => step.edit.some((name) => name.endsWith('.ts'));

const failuresOf = (report) =>
  report.results
    .filter(({ status }) => status !== 'passed')
    .map(({ id, status, failure }) => ({
      id,
      status,
      seed: report.seed,
      ...failure,
      run: undefined,
    }));

/** `focus` names the one check that matters. A thorough run first tries all, to show that it is reached. */
async function reports(course, step, files, tried = seeds(2), focus?) {
  const agent = await loadAgent(course.agent);
  const { checks } = await loadStepChecks(course.id, step.id);
  const sandbox = newSandbox();
  const all = [];
  const program = { ...step.starter, ...files };
  for (const seed of tried) {
    const only = THOROUGH && all.length === 0 ? undefined : focus;
    all.push(await runChecks(sandbox, agent, checks, program, seed, step.edit, only));
  }
  return all;
}

function testBothEnds(course, step) {
  test('the starter fails on a check, and crashes only where the lesson says so', async () => {
    for (const failures of (await reports(course, step, {})).map(failuresOf)) {
      const broken = failures.filter(({ error, status }) => error || status === 'skipped');
      expect(failures).not.toEqual([]);
      expect(
        broken.map(({ id }) => id),
        JSON.stringify(broken, null, 1),
      ).toEqual(step.starterCrashes);
    }
  });

  test('its task stands apart from its story', () => {
    expect(step.html).toContain('<p>');
    expect(step.task).toMatch(/<p>|<li>/);
  });

  test('the solution passes', async () => {
    expect((await reports(course, step, step.solution)).flatMap(failuresOf)).toEqual([]);
  });

  test('its comparisons exist, and its checks have different ids', async () => {
    const { comparisons = [] } = await loadAgent(course.agent);
    const { checks } = await loadStepChecks(course.id, step.id);
    expect(comparisons.map(({ id }) => id)).toEqual(expect.arrayContaining(step.comparisons));
    expect(new Set(checks.map(({ id }) => id)).size).toBe(checks.length);
  });

  if (step.edit.some((name) => name !== ANSWERS_FILE)) {
    test('it has another right answer and two near misses', () => {
      expect(step.alsoRight.length).toBeGreaterThanOrEqual(1);
      expect(step.wrong.length).toBeGreaterThanOrEqual(2);
      for (const { files } of [...step.alsoRight, ...step.wrong]) {
        expect(Object.keys(files)).not.toEqual([]);
        expect(step.edit).toEqual(expect.arrayContaining(Object.keys(files)));
        expect({ ...step.solution, ...files }).not.toEqual(step.solution);
      }
    });
  }
}

function testOtherAnswers(course, step) {
  const solvedWith = (files, tried?, focus?) =>
    reports(course, step, { ...step.solution, ...files }, tried, focus);

  test('the page has the demo in check.ts, and it runs on the solution', async () => {
    const { demo } = (await loadCourse(course.id)).steps.find(({ id }) => id === step.id);
    expect(demo).toEqual((await loadStepChecks(course.id, step.id)).demo);
    const agent = await loadAgent(course.agent);
    const setup = setupFor(agent, { code: { ...step.starter, ...step.solution } }, demo ?? {});
    const { stopReason, error } = await run(newSandbox(), agent, setup, { countTokens: false });
    expect(['crashed', 'timeout'], error?.message).not.toContain(stopReason);
  });

  for (const { id, choices } of step.questions.filter((question) => question.choices)) {
    test(`each wrong choice for ${id} fails that question alone, with a reason of its own`, async () => {
      const right = JSON.parse(step.solution[ANSWERS_FILE]);
      const reasons = new Set();
      for (const choice of choices.filter((other) => other.id !== right[id])) {
        const answers = JSON.stringify({ ...right, [id]: choice.id });
        const failures = (await solvedWith({ [ANSWERS_FILE]: answers }, [1])).flatMap(failuresOf);
        expect(failures, choice.id).toMatchObject([{ id, why: expect.stringMatching(/\w/) }]);
        reasons.add(failures[0].why);
      }
      expect(reasons.size).toBe(choices.length - 1);
    });
  }

  for (const { name, files } of step.alsoRight) {
    test(`also right: ${name}`, async () => {
      expect((await solvedWith(files, seeds(FULL ? 2 : 1))).flatMap(failuresOf)).toEqual([]);
    });
  }

  for (const { name, files, caughtBy } of step.wrong) {
    test(`near miss: ${name}`, async () => {
      for (const failures of (await solvedWith(files, seeds(THOROUGH ? 2 : 1), caughtBy.check)).map(
        failuresOf,
      )) {
        const caught = failures.find(({ id }) => id === caughtBy.check);
        expect(caught?.why ?? '', JSON.stringify(failures, null, 1)).toContain(caughtBy.says);
      }
    });
  }
}

/** For seeds that are known to draw something rare. */
export function testSolutionOn(courseId, stepId, what, tried) {
  const course = courses.find(({ id }) => id === courseId);
  test.runIf(course && !process.env.MUTATE)(
    `the solution of ${stepId} passes ${what}`,
    async () => {
      const step = course.steps.find(({ id }) => id === stepId);
      expect((await reports(course, step, step.solution, tried)).flatMap(failuresOf)).toEqual([]);
    },
  );
}

export function testCourse(id) {
  const course = courses.find((each) => each.id === id);
  if (!course && process.env.COURSES) return describe.skip(id, () => {});
  if (process.env.MUTATE) {
    for (const step of course.steps.filter(hasCode))
      describe(step.id, () => testMutants(course, step, true));
    return;
  }
  const common = [`${course.folder}/agent`, `${course.folder}/support`];

  if (inFull(course.folder)) testChains(course, THOROUGH);

  for (const step of course.steps) {
    describe(step.id, () => {
      testBothEnds(course, step);
      if (inFull(step.folder, ...common)) testOtherAnswers(course, step);
      if (!QUICK && hasCode(step)) testMutants(course, step, false);
    });
  }
}
