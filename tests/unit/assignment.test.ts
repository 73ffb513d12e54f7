import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pickFiles } from '../../src/core/files.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { openAssignment } from '../../src/course/assignment-course.ts';
import { laidSteps, withoutModelAnswers } from '../../src/course/assignment.ts';
import { editableFiles } from '../../src/course/exercise.ts';
import { handIn, standings } from '../../src/course/hand-in.ts';
import { isPassed, LearnerCode } from '../../src/course/learner-code.ts';
import { hasModelAnswers } from '../../src/course/model-answers.ts';
import { openStepOf, wholeOf, withModelAnswer } from '../../src/course/open-step.ts';
import { Progress } from '../../src/course/progress.ts';
import { workKey } from '../../src/course/work.ts';
import { paperOf } from '../../src/marking/paper.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { EXAMPLE } from '../../src/ui/assignment/example.ts';
import { checkStep, proofsOf } from '../support/class.ts';
import { answerOf, DOUBLE, RIGHT, SMALL } from '../support/small-assignment.ts';
import { fakeStorage } from '../support/storage.ts';

const withStep = (index, changes, scenario = SMALL) => ({
  ...scenario,
  steps: scenario.steps.with(index, { ...scenario.steps[index], ...changes }),
});

async function keysOf(scenario) {
  const { course } = await openAssignment(scenario);
  return course.steps.map(({ id }) => workKey.step(course.id, id));
}

test.each([
  [{ steps: [] }, /^steps: expected at least one/],
  [withStep(1, { expect: { tests: 'gone.ts' } }), /^steps\[1\]\.expect\.tests: .*gone\.ts/],
  [withStep(2, { answer: { '../a.ts': '' } }), /^steps\[2\]\.answer\["\.\.\/a\.ts"\]/],
  [withStep(0, { disk: { relative: '' } }), /^steps\[0\]\.disk/],
  [withStep(0, { hints: 'one' }), /^steps\[0\]\.hints/],
  [{ lesson: 'a'.repeat(20_001) }, /^lesson: the limit is 20,000/],
])('a fault is named by its step and field: %#', (scenario, message) => {
  expect(() => validateScenario({ version: 1, ...scenario })).toThrow(message);
});

test('no step’s tests are editable in any step, even when editable names them', () => {
  const code = { 'a.ts': '', 'one.test.ts': '', 'two.test.ts': '' };
  const steps = [
    { expect: { tests: 'one.test.ts' } },
    { expect: { tests: 'two.test.ts' }, editable: Object.keys(code) },
  ];
  expect(laidSteps({ version: 1, code, steps }).map(({ editable }) => editable)).toEqual([
    ['a.ts'],
    ['a.ts'],
  ]);
});

test('nor, by default, are the tests’ helpers and data', () => {
  const code = {
    'a.ts': '',
    'cases.json': '[]',
    'want.test.ts': '',
    'runs.ts': `import './testing.ts';`,
    'main.test.ts': '',
  };
  const exercise = { version: 1, code, expect: { tests: 'main.test.ts' } };
  expect(laidSteps(exercise)[0].editable).toEqual(['a.ts']);
  expect(editableFiles(exercise, exercise)).toEqual(['a.ts']);
  expect(editableFiles({ code }, { code })).toEqual(Object.keys(code));
});

describe('a student’s work', () => {
  test('outlives a reissue with other words, tests, goals or order', async () => {
    const mended = withStep(1, {
      brief: 'Mended.',
      hints: ['New.'],
      code: { 'marks.test.ts': '// mended' },
      expect: { tests: 'marks.test.ts', leaks: 0 },
    });
    const keys = await keysOf(SMALL);
    expect(await keysOf({ ...mended, brief: 'New.' })).toEqual(keys);
    expect(await keysOf({ ...SMALL, steps: SMALL.steps.toReversed() })).toEqual(keys.toReversed());
  });

  test('stays passed through new words, and not through new checks', async () => {
    const { course } = await openAssignment(SMALL);
    const saved = new Progress(fakeStorage);
    for (const [index, { id, basis }] of course.steps.entries())
      saved.markPassed(workKey.step(course.id, id), RIGHT[index], basis);
    const passesIn = async (issue) => {
      const { course } = await openAssignment(issue);
      expect(new LearnerCode(course, {}, saved).carried(course.steps[1])).toEqual(RIGHT[0]);
      return course.steps.map(({ id }) => isPassed(course, id, saved));
    };
    const reworded = wholeOf(await openStepOf(withStep(0, { brief: 'New.', hints: ['New.'] })));
    expect(await passesIn(reworded)).toEqual([true, true, true]);
    for (const stricter of [
      { code: { 'marks.test.ts': '// more' } },
      { expect: { tests: 'marks.test.ts', leaks: 0 } },
      { disk: {} },
    ])
      expect(await passesIn(withStep(0, stricter))).toEqual([false, true, true]);
  });

  test('is not met in another assignment, or in someone’s answer to this one', async () => {
    const others = [
      { ...SMALL, title: 'Week 2' },
      { ...SMALL, code: { 'double.ts': '', 'quad.ts': '' } },
      answerOf('Ana'),
      { ...SMALL, title: undefined },
      { ...withStep(0, { code: { 'marks.test.ts': '' } }), title: undefined },
    ];
    const keys = (await Promise.all([SMALL, ...others].map(keysOf))).flat();
    expect(new Set(keys).size).toBe(18);
  });

  test('outlives a pass through the playground, and there a new title and starter too', async () => {
    const edited = wholeOf(await openStepOf(SMALL, 1));
    const renamed = withStep(
      1,
      { title: 'Times four', code: { ...edited.steps[1].code, 'quad.ts': '' } },
      edited,
    );
    expect(await keysOf(renamed)).toEqual(await keysOf(SMALL));
    expect(paperOf(await openAssignment(edited), { scenario: answerOf('Ana') })).toMatchObject({
      changes: undefined,
      notes: [],
    });
  });
});

test('code is carried among the steps of one agent, unless a step lends its own', async () => {
  const step = (changes) => ({ editable: ['gate.ts'], expect: {}, ...changes });
  const steps = [step(), step({ agent: 'hard-paths' }), step({ lends: ['gate.ts'] }), step()];
  const { course } = await openAssignment({ version: 1, steps });
  const passed = { files: { 'gate.ts': '// mine' } };
  const saved = new Map([[workKey.step(course.id, course.steps[0].id), { ...passed, passed }]]);
  const code = new LearnerCode(course, {}, saved);
  expect(course.steps.map((each) => code.files(each)['gate.ts'] === '// mine')).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('marking uses the very files that the student’s Check did, whatever they have done', async () => {
  const assignment = await openAssignment(SMALL);
  const { course } = assignment;
  const version = fc.option(fc.constantFrom('// a', '// b', 'starter'), { nil: undefined });
  const doing = fc.record({
    now: version,
    passed: version,
    borrows: fc.boolean(),
    passes: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.tuple(doing, doing, doing), (done) => {
      const saved = new Map();
      for (const [index, { now, passed, borrows }] of done.entries()) {
        const { id, edit, starter } = course.steps[index];
        const filesOf = (text) =>
          text === 'starter' ? pickFiles(starter, edit) : { [edit[0]]: text };
        saved.set(workKey.step(course.id, id), {
          files: now ? filesOf(now) : {},
          passed: passed && { files: filesOf(passed) },
          borrowed: borrows && index === 1 ? ['double.ts'] : [],
        });
      }
      const sent = validateScenario(JSON.parse(JSON.stringify(handIn(assignment, saved, 'Ana'))));
      const paper = paperOf(assignment, { scenario: sent.scenario });
      const standing = standings(assignment, saved);
      // Work that the student never checked may pass or fail when it is marked.
      const hasPassed = (index) => standing[index] === 'passed' || done[index].passes;
      const code = new LearnerCode(course, {}, saved);
      expect(paper.changes).toBeUndefined();
      for (const [index, step] of course.steps.entries()) {
        const wanted = standing[index] === 'not begun' ? [] : [code.files(step)];
        expect(paper.attempts(index, hasPassed)).toEqual(wanted);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

describe('model answers', () => {
  const solved = {
    ...SMALL,
    steps: SMALL.steps.map((step, index) => ({ ...step, modelAnswer: RIGHT[index] })),
  };

  test('are in nothing that is shared or handed in', async () => {
    const sent = [
      withoutModelAnswers(solved),
      handIn(await openAssignment(solved), new Map(), 'Ana'),
    ];
    expect(JSON.stringify([sent, (await openStepOf(solved)).setup])).not.toContain('n * 2');
  });

  test('are found in saved work, even once they are put away', () => {
    const saved = new Progress(fakeStorage);
    const found = [SMALL, solved, { version: 1 }].map((draft) => {
      saved.replace(workKey.playground, { 'scenario.json': JSON.stringify(draft) }, 'Replaced.');
      return hasModelAnswers(saved);
    });
    expect(found).toEqual([false, true, true]);
  });

  test('are carried on in the playground, as a student’s are', async () => {
    expect(withModelAnswer(await openStepOf(solved, 1)).code).toMatchObject({
      ...RIGHT[0],
      ...RIGHT[1],
    });
  });

  test('Share tells of one that fails, and of a step that asks for nothing new', async () => {
    const flawed = withStep(
      2,
      { code: SMALL.steps[0].code },
      withStep(1, { modelAnswer: { 'quad.ts': DOUBLE } }, solved),
    );
    expect((await proofsOf(flawed)).map(({ warnings }) => warnings.join())).toEqual([
      '',
      expect.stringMatching(/^The model answer fails\. Quad works: .*no export named quad/),
      expect.stringMatching(/^The answers to earlier steps pass this one too/),
    ]);
  });
});

describe('the example', () => {
  test('is valid, its starters fail and its model answers pass', async () => {
    expect(validateScenario(EXAMPLE).warnings).toEqual([]);
    expect(await proofsOf(EXAMPLE)).toMatchObject(
      Array(3).fill({ proved: ['The starter fails.', 'The model answer passes.'], warnings: [] }),
    );
  });

  const edited = (index, from, to) => {
    const [[file, text]] = Object.entries(EXAMPLE.steps[index].modelAnswer);
    expect(text).toMatch(from);
    return { [file]: text.replace(from, to) };
  };

  test.each([
    ['no check at all', false, 0, /return place ===.*/, 'return true;'],
    [
      'path.relative',
      true,
      0,
      /return place ===.*/,
      `return path.relative(folder, place).split(path.sep)[0] !== '..';`,
    ],
    ['a notice on every note', false, 1, /if \(text\.length <=.*/, ''],
    ['one short of the limit', false, 1, '<= MAX', '< MAX'],
    ['the whole note', false, 1, 'text.slice(0, MAX_CHARACTERS)', 'text'],
    [
      'the notice first',
      true,
      1,
      /return `\$\{text\.slice.*/,
      `return 'Cut short: ' + text.slice(0, 3000);`,
    ],
    [
      'an empty run',
      false,
      2,
      /const messages.*/,
      `return { answer: '', stopReason: 'finished' };`,
    ],
    ['seconds taken for milliseconds', false, 2, ' * 1000', ''],
    ['retrying everything', false, 2, 'status !== 429 || ', ''],
    ['never giving up', false, 2, ' || tries === MOST_TRIES', ''],
    [
      'one count for the whole run',
      false,
      2,
      /(const MOST_TRIES = 4;)([^]*)let tries = 1/,
      '$1 let tries = 1;$2',
    ],
    [
      'three tries with jitter',
      true,
      2,
      /MOST_TRIES = 4([^]*)\* 1000/,
      'MOST_TRIES = 3$1* 1000 + Math.random() * 500',
    ],
  ])('%s: %s', async (_, passes, index, from, to) => {
    const assignment = await openAssignment(EXAMPLE);
    const files = { ...assignment.course.steps[index].starter, ...edited(index, from, to) };
    const { passed, results } = await checkStep(assignment, index, files);
    expect(results.filter(({ failure }) => failure?.error?.doesNotCompile)).toEqual([]);
    expect(passed).toBe(passes);
  });
});

test('a step can use a built-in step’s checks', async () => {
  const { files } = await loadAgent('first-agent');
  const step = {
    code: { 'gate.ts': EXAMPLE.steps[0].code['gate.ts'] },
    expect: { checksOf: 'first-agent/read-gate' },
    modelAnswer: pickFiles(files, ['gate.ts']),
  };
  const [{ proved }] = await proofsOf({ version: 1, steps: [step] });
  expect(proved).toEqual(['The starter fails.', 'The model answer passes.']);
  const unknown = { ...step, expect: { checksOf: 'first-agent/nothing' } };
  await expect(proofsOf({ version: 1, ...unknown })).rejects.toThrow(/no built-in step named/);
});
