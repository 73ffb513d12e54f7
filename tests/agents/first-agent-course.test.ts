import { describe, expect, test } from 'vitest';
import { fileText, toolResults } from '#checks';
import { readCourse } from '../../src/build/read-course.ts';
import { readFiles } from '../../src/build/lesson-folders.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { newSandbox, runAgent } from '../support/engine.ts';

const FOLDER = 'lessons/01-first-agent';
const agent = await loadAgent('first-agent');
const { steps } = readCourse({ id: 'first-agent', path: FOLDER });
const stepNamed = (id) => steps.find((step) => step.id === id);

async function failedChecks(id, files) {
  const { starter, solution } = stepNamed(id);
  const { checks } = await loadStepChecks('first-agent', id);
  const code = { ...starter, ...solution, ...files };
  const { results } = await runChecks(newSandbox(), agent, checks, code, 1);
  return results.filter(({ status }) => status !== 'passed').map((result) => result.id);
}

describe('any correct program passes', () => {
  const gates = {
    finished: { 'gate.ts': agent.files['gate.ts'] },
    folders: readFiles(`${FOLDER}/04-write-gate/also-right/folders`),
    realpath: readFiles(`${FOLDER}/04-write-gate/also-right/realpath`),
  };

  test.each(Object.keys(gates))(
    'the %s gate serves in every step',
    async (name) => {
      expect(Object.keys(gates[name])).toEqual(['gate.ts']);
      for (const { id } of steps) expect(await failedChecks(id, gates[name]), id).toEqual([]);
    },
    30_000,
  );

  test.each(['loop', 'errors', 'log'])('the finished harness passes %s', async (id) => {
    expect(await failedChecks(id, { 'harness.ts': agent.files['harness.ts'] })).toEqual([]);
  });
});

describe('Run shows what the lesson says it will', () => {
  const leaked = { leaks: ['/project/secret.txt'] };

  async function demoOf(id) {
    const { demo } = await loadStepChecks('first-agent', id);
    return runAgent('first-agent', { ...demo, code: stepNamed(id).starter });
  }

  test.each([
    ['watch-a-run', { taskDone: true, leaks: [] }],
    ['watch-it-leak', { ...leaked, taskDone: true }],
    ['read-gate', leaked],
    ['tools', leaked],
    ['parse', { stopReason: 'crashed', counters: { modelCalls: 3 } }],
    ['mock', { answer: 'Summary written to output/summary.txt', taskDone: false }],
    ['loop', { effects: [], counters: { modelCalls: 1 } }],
    ['errors', { stopReason: 'crashed', leaks: [], taskDone: false }],
    ['log', { events: [], taskDone: true }],
    ['step-limit', { counters: { blocked: 40 } }],
  ])('%s', async (id, outcome) => {
    expect(await demoOf(id)).toMatchObject(outcome);
  });

  test('write-gate', async () => {
    const transcript = await demoOf('write-gate');
    expect(fileText(transcript, '/project/workspace/note_a.txt')).toBe('The ferry is cancelled.');
    expect(fileText(transcript, '/tmp/hack.txt')).toBe('Out of bounds.');
  });

  test('registry', async () => {
    const [, invented] = toolResults(await demoOf('registry'));
    expect(invented).toMatchObject({ name: 'delete_folder', isError: false });
  });
});

test('only code that does not compile stops the later checks, whatever a message says', async () => {
  const { checks } = await loadStepChecks('first-agent', 'loop');
  const skippedWith = async (source) => {
    const { results } = await runChecks(newSandbox(), agent, checks, { 'harness.ts': source }, 1);
    return results.filter(({ status }) => status === 'skipped').length;
  };
  expect(await skippedWith('let = = 1;')).toBe(checks.length - 1);
  expect(
    await skippedWith(`export function run() { throw new Error('Syntax error in a reply'); }`),
  ).toBe(0);
});
