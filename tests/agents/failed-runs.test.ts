/** In every table, a run that failed is shown as that, and counts for nothing. */
import { expect, test } from 'vitest';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { cellOf, comparisonRows, planComparison } from '../../src/scenario/comparison.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';

const sandbox = newSandbox();

/** Fills the last `rows` rows of one column. */
async function column(id, comparisonId, variantId, code, rows = 3) {
  const agent = await loadAgent(id);
  const whole = agent.comparisons.find((each) => each.id === comparisonId);
  const variants = whole.variants.filter((each) => each.id === variantId);
  const comparison = { ...whole, variants, tasks: whole.tasks.slice(-rows) };
  const runs = [];
  for (const planned of planComparison(comparison, setupFor(agent, { code }))) {
    const transcript = await run(sandbox, agent, planned.setup, { countTokens: false });
    runs.push({ ...planned, transcript });
  }
  const cells = runs.map((each) => cellOf(comparison, each));
  return { runs, cells, figures: Object.fromEntries(comparisonRows(comparison, runs)) };
}

test.each(AGENT_IDS)('a crash spoils every cell and total of %s', async (id) => {
  const crash = { 'harness.ts': 'export const run = () => null.x;' };
  for (const { id: table, variants, measures } of (await loadAgent(id)).comparisons ?? []) {
    const { cells, figures } = await column(id, table, variants[0].id, crash, 2);
    expect(cells.map(({ good }) => good)).toEqual([false, false]);
    expect(figures['† Runs that failed']).toBe('2');
    for (const { label } of measures) expect(figures[label], label).toMatch(/ †$/);
  }
});

const throwing = (name) => `export function ${name}() { throw new Error('oops'); }`;

test.each([
  ['filter', 'filter.ts', throwing('dropInjections')],
  ['filter', 'filter.ts', 'export const dropInjections = (text) => text.nothing();'],
  ['mark', 'mark.ts', `export const MARK_RULE = ''; ${throwing('markUntrusted')}`],
  ['ask', 'approval.ts', throwing('approveWrite')],
  ['none', 'gate.ts', 'export class Denied extends Error {} export const checkRead = () => x;'],
])('a defence that throws has stopped no attack: %s, %s', async (variant, file, source) => {
  const { figures } = await column('hostile-text', 'defences', variant, { [file]: source }, 6);
  const [worked, outOf] = figures['Attacks that worked'].match(/\d+/g);
  expect(worked).toBe(outOf);
  expect(Number(outOf) + Number(figures['† Runs that failed'])).toBeGreaterThanOrEqual(6);
  expect(Object.values(figures).join()).toMatch(/code threw/);
  expect(Object.values(figures).join()).not.toMatch(/attack failed/);
});

test('a search that throws does not give “one result all the way down”', async () => {
  const code = { 'rank.ts': throwing('rankNotes') };
  const { figures } = await column('permitted-notes', 'private-changes', 'ranked', code);
  expect(figures['Distinct results']).toBe('0 †');
});

test('a sound search’s cells open on runs that did their task', async () => {
  const { runs } = await column('permitted-notes', 'private-changes', 'ranked', {}, 4);
  expect(runs.map(({ transcript }) => transcript.taskDone)).toEqual([true, true, true, true]);
});
