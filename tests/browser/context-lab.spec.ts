import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { strFromU8, unzipSync } from 'fflate';
import { everyNth } from '../support/depth.ts';
import { button, downloaded, expect, test } from './fixtures.ts';

const table = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const points = (page: Page, toolSet: string) =>
  table(page, `Input tokens per call: ${toolSet}`).getByRole('button');
const shownStep = (page: Page) => page.getByRole('slider', { name: 'Step' });

/** A row of the totals: whole files, search and ranges, and the percentage saved. */
async function totals(page: Page, measure: string) {
  const row = table(page, 'Totals: As measured').getByRole('row', {
    name: new RegExp(`^${measure}`),
  });
  const cells = await row.getByRole('cell').allTextContents();
  return cells.map((text) => Number(text.replace(/[$,%]/g, '')));
}

async function measure(page: Page) {
  await button(page, 'Measure').click();
  await expect(page.getByText(/used [\d.]+% (more|fewer) input tokens/)).toBeVisible({
    timeout: 60_000,
  });
}

test.beforeEach(({ page }) => page.goto('./#/learn/coding-agent/context-lab'));

test('nothing is measured until asked, and each project keeps its own result', async ({ page }) => {
  await expect(page.getByText('not measured yet')).toBeVisible();
  await expect(button(page, 'Download the hand-in')).toBeDisabled();
  await measure(page);
  const [whole, ranges, saved] = await totals(page, 'Input tokens');
  expect(saved).toBeLessThan(0);
  expect(saved).toBeCloseTo(((whole - ranges) / whole) * 100, 0);

  await page.getByRole('radio', { name: 'One large file' }).check();
  await measure(page);
  const [kept, , savedOnLarge] = await totals(page, 'Input tokens');
  expect(savedOnLarge).toBeGreaterThan(50);
  await page.getByLabel('Clear old tool results').check();
  await measure(page);
  expect((await totals(page, 'Input tokens'))[0]).toBeLessThan(kept);

  await page.evaluate(() => (location.hash = '#/learn/coding-agent/count-tokens'));
  await expect(page.getByRole('heading', { name: 'Count the tokens' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('more input tokens')).toBeVisible();
  await page.reload();
  await expect(page.getByText(/holds 3\s+measurements/)).toBeVisible();
  await expect(page.getByText('more input tokens')).toBeVisible();
  expect(await totals(page, 'Input tokens')).toEqual([whole, ranges, saved]);
  for (const name of ['Run', 'Check', 'Share'])
    await expect(page.getByRole('button', { name })).toHaveCount(1);
});

test('a call opens from its point, by mouse or keyboard, and from the table', async ({ page }) => {
  await measure(page);
  const [wholeCalls, rangedCalls] = await totals(page, 'Model calls');
  await expect(points(page, 'Whole files')).toHaveCount(wholeCalls);
  await expect(points(page, 'Search and ranges')).toHaveCount(rangedCalls);

  await points(page, 'Whole files').nth(9).click();
  await expect(shownStep(page)).toHaveValue('10');
  await expect(shownStep(page)).toHaveAttribute('max', String(wholeCalls));
  for (const key of ['Tab', 'Home', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(shownStep(page)).toHaveValue('3');
  await expect(shownStep(page)).toHaveAttribute('max', String(rangedCalls));

  await page.getByText('The same data as a table').click();
  const row = table(page, 'Every call: Whole files').getByRole('row').nth(7);
  const [system, history, results, input] = await row.getByRole('cell').allTextContents();
  await expect(points(page, 'Whole files').nth(6)).toHaveAccessibleName(
    `Call 7: ${input} tokens; system prompt ${system}, history ${history}, tool results ${results}`,
  );
  await row.getByRole('button').click();
  await expect(shownStep(page)).toHaveValue('7');
});

test('the cost follows the prices, and a bad price is refused', async ({ page }) => {
  await measure(page);
  const [[input], [output]] = [
    await totals(page, 'Input tokens'),
    await totals(page, 'Output tokens'),
  ];
  const cost = (input * 0.05 + output * 75) / 1e6;
  await page.getByLabel('Input price').clear();
  await page.getByLabel('Input price').pressSequentially('0.05');
  await page.getByLabel('Output price').fill('75');
  expect((await totals(page, 'Cost'))[0]).toBeCloseTo(cost, 3);

  for (const bad of ['-1', '', '1e9']) {
    await page.getByLabel('Output price').fill(bad);
    await expect(page.getByRole('alert')).toContainText('Still using $75');
    expect((await totals(page, 'Cost'))[0]).toBeCloseTo(cost, 3);
  }
  await page.getByLabel('Output price').fill('75');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the hand-in is one download: the agent, the app, the data and the analysis', async ({
  page,
}) => {
  await measure(page);
  const [wholeCalls, rangedCalls] = await totals(page, 'Model calls');
  await page.getByRole('tab', { name: 'Questions' }).click();
  await page.getByLabel('Where did the growth').fill('**Mostly** from `write_file`.');
  await page.getByRole('tab', { name: 'Lab' }).click();
  await button(page, 'Download the hand-in').click();

  const entries = Object.entries(unzipSync(await downloaded(page, 'Download the project')));
  const files = Object.fromEntries(
    entries.map(([path, bytes]) => [path.replace(/^[^/]+\//, ''), strFromU8(bytes)]),
  );
  expect(Object.keys(files).filter((path) => path.endsWith('harness.ts'))).toHaveLength(1);
  expect(files['app/package.json']).toContain('express');
  expect(files['app/routes/tasks.js']).toContain('/:id/toggle');
  expect(files['tokens.csv'].trim().split('\r\n')).toHaveLength(1 + wholeCalls + rangedCalls);
  expect(files['analysis.md']).toContain('**Mostly** from `write_file`.');
  expect(files['analysis.md']).toContain('(chart-small-files.svg)');
  expect(files['chart-small-files.svg']).toMatch(/^<svg /);
});

for (const colorScheme of ['light', 'dark'] as const) {
  for (const width of everyNth(colorScheme === 'light' ? [1440, 390] : [390, 1440], 2)) {
    test(`the report is accessible and fits, ${colorScheme} at ${width} px`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 900 });
      if (width === 390) await page.getByRole('tab', { name: 'Work' }).click();
      await measure(page);
      await page.getByText('The same data as a table').click();

      const lab = page.getByRole('tabpanel', { name: 'Lab' });
      expect(await lab.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
      await page.evaluate(axe.source);
      const { violations } = await lab.evaluate((pane) =>
        (window as unknown as { axe: typeof axe }).axe.run(pane, {
          rules: { 'target-size': { enabled: true } },
        }),
      );
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    });
  }
}
