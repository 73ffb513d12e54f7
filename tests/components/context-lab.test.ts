import { fireEvent, render, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { run } from '../../src/scenario/run.ts';
import { modelChoice } from '../../src/ui/model/model-choice.svelte.ts';
import Panel from '../../lessons/07-coding-agent/panel/Panel.svelte';
import { newSandbox } from '../support/engine.ts';

// jsdom lays nothing out, so it has none.
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    unobserve() {}
  },
);

const agent = await loadAgent('coding-agent');
let labs = 0;
const SLOW = { timeout: 60_000 };

/** Opens the lab on this code, with a page that stops after `stopAfter` runs. */
function openLab(code, stopAfter = Infinity, repliedBy = undefined) {
  const openRun = vi.fn();
  async function runAll(setups, onRun) {
    for (const [index, setup] of setups.slice(0, stopAfter).entries()) {
      await onRun({ setup, transcript: await run(newSandbox(), agent, setup), repliedBy }, index);
    }
  }
  const props = {
    agent,
    workKey: `step/${++labs}`,
    code,
    answers: {},
    busy: false,
    runAll,
    openRun,
    takeHome: vi.fn(),
  };
  return { openRun, takeHome: props.takeHome, ...render(Panel, props) };
}

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

test('a tool that breaks the work is reported in place of a saving, and its run opens', async () => {
  const broken = agent.files['search.ts'].replace('index + 1, line', 'index + 5, line');
  const { openRun } = openLab({ 'search.ts': broken });
  await press('Measure');
  await screen.findByText(/not finished with “Search and ranges”/, {}, SLOW);
  expect(screen.queryByText(/\d%/)).toBeNull();
  await press(/See what happened/);
  expect(openRun.mock.calls[0][0].setup.options.toolSet).toBe('ranges');
});

test.each([
  [undefined, /get the same scripted builder/],
  ['the-one-that-replied', /get the model the-one-that-replied/],
])('with a model connected, the credit goes to whoever replied: %s', async (repliedBy, credit) => {
  modelChoice.connection = { model: 'the-connected-one' };
  openLab({ [`${repliedBy}.ts`]: '' }, 1, repliedBy);
  await press('Measure');
  await screen.findByText(credit, {}, SLOW);
  expect(screen.queryByText(/the-connected-one/)).toBeNull();
  modelChoice.connection = null;
});

test('a measurement that is stopped keeps the run that finished, and says when it is out of date', async () => {
  const { rerender, takeHome } = openLab({}, 1);
  await press('Measure');
  await screen.findByText(/Only one tool set/, {}, SLOW);
  expect(screen.getAllByRole('figure')).toHaveLength(1);
  await rerender({ answers: { growth: 'From tool results.', strategy: ' ' } });
  expect(screen.getByText(/holds 1\s+measurement and 1 of your 4/)).toBeTruthy();

  await rerender({ code: { 'extra.ts': '' } });
  expect(screen.getAllByRole('figure')).toHaveLength(1);
  expect(screen.getByText(/Your code has changed/)).toBeTruthy();
  // There is no IndexedDB here.
  await screen.findByText(/would not save this result/);
  await press('Download the hand-in');
  expect(takeHome.mock.calls[0][0]['analysis.md']).toContain('**Out of date.**');
});
