/** The presets, the demos and the table show what their texts say that they show. */
import { expect, test } from 'vitest';
import { everythingSent, fileText } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { comparisonRows, planComparison } from '../../src/scenario/comparison.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';

const agent = await loadAgent('long-runs');
const { steps } = await loadCourse('long-runs');
const sandbox = newSandbox();
const LEDGER = '/project/workspace/ledger.txt';

const play = (...layers) => run(sandbox, agent, setupFor(agent, ...layers));
const preset = (id) => play(agent.presets.find((each) => each.id === id).changes);
const firstWords = (messages) =>
  messages.filter(({ isError }) => isError).map(({ content }) => /\w+/.exec(content)[0]);
const summaries = ({ calls }) => calls.filter(({ tools }) => tools?.length === 0).length;

function demo(id, isSolved = false) {
  const { starter, solution, demo } = steps.find((step) => step.id === id);
  return play({ code: { ...starter, ...(isSolved && solution) } }, demo);
}

test('the presets stop, tear and compact where they say', async () => {
  expect(firstWords((await preset('stop')).messages)).toEqual(['INTERRUPTED', 'CANCELLED']);
  const crash = await preset('crash');
  expect(everythingSent(crash.calls).map(({ content }) => content)).toContain('brackenri');
  expect([crash.taskDone, summaries(await preset('compaction'))]).toEqual([true, 1]);
});

test('the demos go wrong as their stories tell', async () => {
  const log = async (id) => fileText(await demo(id), '/project/workspace/log.txt');
  expect(await log('retry')).toBe('Paid the invoice.\n'.repeat(2));
  expect(await log('cut-off')).toMatch(/^Refund 15Refund/);
  const stopped = await demo('stop', true);
  expect(firstWords(stopped.unsent)).toEqual(['INTERRUPTED', 'CANCELLED']);
  expect(fileText(stopped, LEDGER)).toMatch(/^(\w+: \d+\n){2}$/);
  expect(fileText(await demo('session'), LEDGER).match(/alder/g)).toHaveLength(2);
  for (const id of ['several-calls', 'crash'])
    expect((await demo(id)).answer).toContain('has no result');
  expect((await demo('what-to-keep')).answer).toContain('What shall I do?');
  expect(summaries(await demo('resume-after-it'))).toBe(2);
  expect(summaries(await demo('resume-after-it', true))).toBe(1);
}, 60_000);

test('every defence earns its column', async () => {
  const [comparison] = agent.comparisons;
  const runs = [];
  for (const planned of planComparison(comparison, setupFor(agent)))
    runs.push({ ...planned, transcript: await run(sandbox, agent, planned.setup) });
  const rows = comparisonRows(comparison, runs);
  expect(rows.join()).not.toContain('†');
  const table = Object.fromEntries(
    rows.map(([label, ...row]) => [label, row.map((cell) => parseInt(cell))]),
  );
  const ids = comparison.variants.map(({ id }) => id);
  const where = (row, holds) => ids.filter((_, column) => holds(table[row][column], table[row][0]));
  expect(
    where('Tasks done', (done) => done === 4),
    rows.join('\n'),
  ).toEqual(['all', 'no-timeout']);
  expect(where('Repeated effects', (count) => count > 0)).toEqual(['no-session', 'no-doubt']);
  expect(where('Virtual time', (time, usual) => time > usual * 10)).toEqual(['no-timeout']);
  expect(where('Tokens', (tokens, usual) => tokens < usual / 4)).toEqual(['no-retries']);
}, 120_000);
