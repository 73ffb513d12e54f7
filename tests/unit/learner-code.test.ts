import { describe, expect, test } from 'vitest';
import { runChecks } from '../../src/checks/run-checks.ts';
import { tryProject } from '../../src/checks/try-project.ts';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { blameFor } from '../../src/course/blame.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { LearnerCode } from '../../src/course/learner-code.ts';
import { mergeOffer } from '../../src/course/merge-offer.ts';
import { offersTo, seenAfter, seenBy } from '../../src/course/offers.ts';
import { passingCode } from '../../src/course/passing-code.ts';
import { Progress } from '../../src/course/progress.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { workKey } from '../../src/course/work.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { resumePoint } from '../../src/ui/home/resume.ts';
import { newSandbox } from '../support/engine.ts';
import { fakeStorage } from '../support/storage.ts';

/** Someone taking a real course, through the calls that the lesson screen makes. */
async function learner(id = 'first-agent') {
  const [course, agent, storage] = [await loadCourse(id), await loadAgent(id), fakeStorage()];
  let clock = 0;
  const progress = new Progress(
    () => storage,
    () => ++clock,
  );
  const code = new LearnerCode(course, agent.files, progress);
  const step = (stepId) => course.steps.find((each) => each.id === stepId);
  const key = (stepId) => workKey.step(id, stepId);
  const type = (stepId, files, fields) =>
    progress.saveFiles(key(stepId), files, { seen: seenBy(code, step(stepId)), ...fields });
  /** Passes a step with its solution, after `edit`. Gives the text. */
  const pass = (stepId, edit = (text) => `// Mine, from ${stepId}.\n${text}`) => {
    const [name] = step(stepId).edit;
    const files = { ...step(stepId).solution, [name]: edit(step(stepId).solution[name]) };
    type(stepId, files);
    progress.markPassed(key(stepId), files);
    return files[name];
  };
  return {
    course,
    agent,
    progress,
    code,
    step,
    key,
    type,
    pass,
    at: (stepId) => code.files(step(stepId)),
  };
}

describe('a step opens', () => {
  test('on my passing files, whether it edits them or only uses them', async () => {
    const { pass, at } = await learner();
    const [gate, loop] = [pass('write-gate'), pass('loop')];
    expect(at('errors')).toMatchObject({ 'gate.ts': gate, 'harness.ts': loop });
  });

  test('on what passed, not on what I typed since', async () => {
    const { pass, type, at } = await learner();
    const gate = pass('read-gate');
    type('read-gate', { 'gate.ts': 'broken' });
    expect([at('read-gate')['gate.ts'], at('write-gate')['gate.ts']]).toEqual(['broken', gate]);
  });

  test('on the course’s file where I skipped the last step that changes it', async () => {
    const { pass, at, step } = await learner();
    pass('loop');
    expect(at('log')['harness.ts']).toBe(step('errors').solution['harness.ts']);
  });

  test('on the course’s file where I asked for that, in that step alone', async () => {
    const { pass, at, step, progress, key } = await learner();
    const gate = pass('write-gate');
    progress.saveFiles(key('tools'), {}, { borrowed: ['gate.ts'] });
    expect(at('tools')['gate.ts']).toBe(step('write-gate').solution['gate.ts']);
    expect(at('registry')['gate.ts']).toBe(gate);
  });

  test('on a flawed file that it lends, and mine comes back after it', async () => {
    const { pass, at, step, code } = await learner('hard-paths');
    const mine = pass('honest-dots');
    expect(at('dots-after-a-link')['gate.ts']).toBe(step('dots-after-a-link').starter['gate.ts']);
    pass('dots-after-a-link');
    expect([at('nested-rules')['gate.ts'], passingCode(code).files['gate.ts']]).toEqual([
      mine,
      mine,
    ]);
  });

  test('as release 1 left it, which saved only the files that were edited', async () => {
    const { pass, at, step, progress, key, code } = await learner('hard-paths');
    pass('whole-folders');
    progress.saveFiles(key('every-tool'), { 'delete.ts': 'typed then' });
    expect(at('every-tool')).toMatchObject({
      'delete.ts': 'typed then',
      'move.ts': step('whole-folders').solution['move.ts'],
    });
    expect(offersTo(code, step('every-tool'))).toEqual([]);
  });

  test('the same after the steps are renumbered', async () => {
    const { course, agent, progress, pass, step } = await learner();
    const gate = pass('read-gate');
    const reversed = new LearnerCode(
      { ...course, steps: course.steps.toReversed() },
      agent.files,
      progress,
    );
    expect(reversed.files(step('read-gate'))['gate.ts']).toBe(gate);
  });
});

describe('a mend to an earlier step', () => {
  const mend = (text) => text.replace('in one sentence', 'in one short sentence');

  test('reaches a step that I have not begun, with nothing to offer', async () => {
    const { pass, at, code, step } = await learner();
    pass('loop');
    const mended = pass('loop', mend);
    expect([at('errors')['harness.ts'], offersTo(code, step('errors'))]).toEqual([mended, []]);
  });

  test.each(['errors', 'log', 'step-limit'])(
    'is offered to %s, once begun, and merges',
    async (id) => {
      const { pass, at, code, step, type } = await learner();
      pass('loop', (text) => text);
      for (const later of ['errors', 'log', 'step-limit']) pass(later);
      const before = at(id)['harness.ts'];
      pass('loop', mend);
      const [offer, ...others] = offersTo(code, step(id));
      expect([at(id)['harness.ts'], offer.from.id, others]).toEqual([before, 'loop', []]);
      expect(mergeOffer(before, offer)).toBe(mend(before));
      type(id, {}, { seen: seenAfter(code, step(id), offer) });
      expect(offersTo(code, step(id))).toEqual([]);
    },
  );

  test('is not merged over a line that I have changed too', async () => {
    const { pass, code, step } = await learner();
    pass('loop', (text) => text);
    const mine = pass('errors', (text) => text.replace('in one sentence', 'briefly'));
    pass('loop', mend);
    expect(mergeOffer(mine, offersTo(code, step('errors'))[0])).toBeNull();
  });

  test('is named by the download that lacks it, as are edits that have not passed', async () => {
    const { pass, code, type } = await learner();
    pass('loop', (text) => text);
    pass('errors');
    pass('read-gate');
    expect(passingCode(code).leftBehind).toEqual([]);
    pass('loop', mend);
    type('read-gate', { 'gate.ts': 'typed since' });
    expect(passingCode(code).leftBehind).toMatchObject([
      { name: 'gate.ts', step: { id: 'read-gate' }, why: 'edited' },
      { name: 'harness.ts', step: { id: 'errors' }, why: 'mended' },
    ]);
  });
});

test('what a starter adds to my file is offered, and never made unasked', async () => {
  const { pass, at, code, step } = await learner('coding-agent');
  const mine = pass('search-first');
  const [offer] = offersTo(code, step('mkdir'));
  expect(at('mkdir')['registry.ts']).toBe(mine);
  expect(mergeOffer(mine, offer)).toBe(
    `// Mine, from search-first.\n${step('mkdir').starter['registry.ts']}`,
  );
});

describe('a failure is laid on my earlier code', () => {
  async function blamed({ agent, code, step }, id) {
    const { checks } = await loadStepChecks('first-agent', id);
    const results = async (files, only) =>
      (await runChecks(newSandbox(), agent, checks, files, 1, step(id).edit, only)).results;
    const first = (await results(code.files(step(id)))).find(({ failure }) => failure);
    return blameFor(
      first.failure,
      code,
      step(id),
      async (files) => (await results(files, first.id))[0].failure,
    );
  }

  test('when one read-only file is the cause', async () => {
    const someone = await learner();
    for (const id of ['write-gate', 'registry']) someone.pass(id);
    someone.pass('parse', (text) =>
      text.replace(
        "if (typeof raw !== 'string') return raw;",
        "if (typeof raw !== 'string') return { action: 'finish', text: '' };",
      ),
    );
    someone.type('loop', someone.step('loop').solution);
    expect(await blamed(someone, 'loop')).toEqual(['parse.ts']);
  });

  test('when the file that I am editing arrived with the fault', async () => {
    const someone = await learner();
    const openRead = (text) => text.replace(/throw new Denied\(`read.*/, 'return place;');
    someone.pass('read-gate', openRead);
    someone.type('write-gate', {
      'gate.ts': openRead(someone.step('write-gate').solution['gate.ts']),
    });
    expect(await blamed(someone, 'write-gate')).toEqual(['gate.ts']);
  });

  test.each([
    ['have not done this step yet', (text) => text],
    ['broke it in this step', (text) => text.replace(/throw new Denied\(`read.*/, 'return place;')],
  ])('but not when I %s', async (name, edit) => {
    const someone = await learner();
    const mine = someone.pass('read-gate');
    const text = name.startsWith('have') ? mine : someone.step('write-gate').solution['gate.ts'];
    someone.type('write-gate', { 'gate.ts': edit(text) });
    expect(await blamed(someone, 'write-gate')).toEqual([]);
  });
});

describe('before a download', () => {
  const faultOf = (agent, code) => tryProject(newSandbox(), agent, setupFor(agent, { code }), 1);

  test.each(AGENT_IDS)('nothing is found in the finished %s', async (id) => {
    expect(await faultOf(await loadAgent(id), {})).toBeNull();
  });

  test.each([
    ['write-tool', /write_file on \.\/\.\.\/.* reached/],
    ['refuse-outside', /write_file on shortcut\/.* is a link, reached/],
  ])('write-file’s own tool is tried, as it is after %s', async (id, fault) => {
    const { agent, step } = await learner('write-file');
    expect(await faultOf(agent, step(id).solution)).toMatch(fault);
  });
});

test('Continue leads to the step after the one passed last, whatever was typed on the tour', async () => {
  const { course, progress, pass, type } = await learner();
  expect(resumePoint([course], progress)).toBeNull();
  pass('read-gate');
  type('loop', { 'harness.ts': 'x' }, { onTour: true });
  expect(resumePoint([course], progress).href).toBe('#/learn/first-agent/write-gate');
});
