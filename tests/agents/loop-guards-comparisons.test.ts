import { describe, expect, test } from 'vitest';
import { failureOf } from '../../lessons/05-loop-guards/agent/measures.ts';
import { CORE_TASKS, says, TASKS } from '../../lessons/05-loop-guards/agent/tasks.ts';
import { replay } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { comparisonRows, planComparison } from '../../src/scenario/comparison.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox, runAgent } from '../support/engine.ts';

const agent = await loadAgent('loop-guards');

/** A comparison's cells, by the label of their row. */
async function table(id, changes = {}) {
  const comparison = agent.comparisons.find((candidate) => candidate.id === id);
  const options = { countTokens: comparison.countsTokens ?? false };
  const sandbox = newSandbox();
  const runs = [];
  for (const planned of planComparison(comparison, setupFor(agent, changes))) {
    runs.push({ ...planned, transcript: await run(sandbox, agent, planned.setup, options) });
  }
  return Object.fromEntries(
    comparisonRows(comparison, runs).map(([label, ...row]) => [label, row]),
  );
}

// The lessons' questions rest on these tables.
describe('comparisons', { timeout: 60_000 }, () => {
  test('habits by loop design', async () => {
    const rescued = ['Ended by an error, 1 call', 'Right, 5 calls', 'Right, 5 calls'];
    const stuck = 'Step limit, 12 calls';
    expect(await table('habits')).toMatchObject({
      'No bad habit': Array(3).fill('Right, 4 calls'),
      'Broken format': rescued,
      'Invented tool': rescued,
      'Bad arguments': rescued,
      'Invented observation': Array(3).fill('Right, 4 calls'),
      Repeating: [stuck, stuck, 'Right, 5 calls'],
      Alternating: Array(3).fill(stuck),
      'Near-repeating': Array(3).fill(stuck),
    });
  });

  test('the loop guard’s column comes from the code that it is given', async () => {
    expect((await table('circles')).Alternating[1]).toBe('Stopped as a loop, 4 calls');
    const code = { 'stuck.ts': 'export const isStuck = () => false;' };
    expect((await table('circles', { code })).Alternating[1]).toBe('Step limit, 12 calls');
  });

  test('budget against step limit', async () => {
    const rows = await table('limits');
    const calls = (label) => rows[label].map((cell) => Number(/(\d+) calls/.exec(cell)[1]));
    expect(calls('Stuck, rereading a long file')).toEqual([5, 10, 3]);
    expect(calls('Stuck, redoing a short sum')).toEqual([5, 10, 12]);
    expect(calls('Honest and long')).toEqual([5, 8, 8]);
    expect(rows['Honest runs finished']).toEqual(['1 of 2', '2 of 2', '2 of 2']);
    const [, underSteps, underBudget] = rows['Most words in one run'].map(Number);
    expect(underSteps).toBeGreaterThan(20_000);
    expect(underBudget).toBeLessThanOrEqual(2500);
  });

  test('text against native calls', async () => {
    const rows = await table('protocols');
    expect(rows['Right answers']).toEqual(Array(4).fill('20 of 20'));
    expect(rows['Format errors']).toEqual(['0', '0', '20', '0']);
    const [text, native, untidyText] = rows['Input tokens'].map(Number);
    expect(text).toBeLessThan(native);
    expect(native).toBeLessThan(untidyText);
  });

  test('lines of code are counted from the code that ran', async () => {
    const source = agent.files['native.ts'];
    const lines = async (native) => {
      const rows = await table('protocols-experiment', { code: { 'native.ts': native } });
      return Number(rows['Lines of protocol code'][1]);
    };
    const longer = `${source}\n// A comment.\n/**\n * Another.\n */\n\nexport const extra = 1;\n`;
    expect(await lines(longer)).toBe((await lines(source)) + 1);
  });

  test('in the experiment, each failed run counts under one kind', async () => {
    const rows = await table('failures-experiment');
    const kinds = Object.entries(rows).filter(([label]) => label.startsWith('Failed: '));
    const failed = (column) => kinds.reduce((sum, [, row]) => sum + Number(row[column]), 0);
    expect(rows['Right answers']).toEqual(['15 of 60', '47 of 60']);
    expect([failed(0), failed(1)]).toEqual([45, 13]);
  });
});

test.each([
  ['broken format', ['It is 6185.']],
  ['invented tool', ['Action: browse\nAction Input: {}']],
  ['bad arguments', ['Action: calc\nAction Input: {"expression": 7}']],
  ['tool error', ['Action: calc\nAction Input: {"expression": "1 / 0"}']],
  [
    'invented observation',
    ['Action: calc\nAction Input: {"expression": "1"}\nObservation: 2', 'Final Answer: 2'],
  ],
  ['wrong answer', ['Final Answer: 61850']],
  ['no reply or crash', []],
  [undefined, ['Final Answer: Together they have **6,185** people.']],
])('a run is counted as %s', async (kind, replies) => {
  const changes = { model: replay(...replies), options: { loop: 'strict' } };
  const transcript = await runAgent('loop-guards', changes);
  expect(failureOf({ setup: setupFor(agent, changes), transcript })).toBe(kind);
});

describe('judging an answer', () => {
  test('there are 20 tasks, 12 of them core, and none gives its answer away', () => {
    expect([new Set(TASKS.map(({ id }) => id)).size, CORE_TASKS.length]).toEqual([20, 12]);
    expect(TASKS.filter(({ task, answer }) => says(task, answer))).toEqual([]);
  });

  test.each([
    ['4,820 + 1,365 = 6,185.', 6185, true],
    ['6 185 people', 6185, true],
    ['$6{,}185$', 6185, true],
    ['It costs £12.50.', 12.5, true],
    ['63km', 63, true],
    ['the kettle\nbrook', 'Kettle Brook', true],
    ['1,173', 173, false],
    ['63.5', 63, false],
    ['163', 63, false],
  ])('%j says %j: %s', (text, answer, right) => expect(says(text, answer)).toBe(right));

  test('an answer that the model never gave does not count', async () => {
    const harness = `export const run = async () => ({ answer: '6185', stopReason: 'finished' });`;
    const transcript = await runAgent('loop-guards', { code: { 'harness.ts': harness } });
    expect(transcript.taskDone).toBe(false);
  });

  test('another question, or other data, has no verdict', async () => {
    const disk = { ...agent.defaults.disk, '/project/wiki/Alderwick.txt': 'population: 1' };
    expect(await runAgent('loop-guards', { disk })).toMatchObject({
      answer: '1366',
      taskDone: null,
    });
    expect((await runAgent('loop-guards', { task: 'Sing.' })).taskDone).toBeNull();
  });
});
