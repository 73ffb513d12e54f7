/** All that a released version kept in one browser: localStorage and both databases, as Playwright saves them. */
import { readFileSync } from 'node:fs';
import { button, downloaded, editor, expect, tab, test } from './fixtures.ts';

const stored = JSON.parse(readFileSync('tests/frozen/v2/browser.json', 'utf8'));

test.use({
  storageState: ({ site }, use) =>
    use({ cookies: [], origins: [{ origin: site.origin, ...stored }] }),
});

test('a step, its history, a table and the settings open whole', async ({ page }) => {
  await page.goto('#/learn/first-agent/read-gate');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(editor(page, 'gate.ts')).toHaveText('// After the reset.');
  await page.getByText('Other versions of this work').click();
  await expect(page.getByRole('dialog')).toContainText('// Before the reset.');

  await page.goto('#/learn/loop-guards/budget-or-steps');
  await tab(page, 'Table').click();
  await expect(page.getByText('12 of 12 runs')).toBeVisible();
  await page.getByRole('region', { name: 'Each run' }).getByRole('button').first().click();
  await expect(page.getByRole('listbox', { name: 'Timeline' })).toBeVisible();
});

test('an assignment’s pass, an edited link and a teacher’s draft open whole', async ({ page }) => {
  await page.goto('#/');
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë');
  await page.getByRole('link', { name: 'Numbers' }).click();
  await expect(editor(page, 'double.ts')).toContainText('n * 2');
  await expect(page.getByText('You passed this step')).toBeVisible();

  await page.goto('#/');
  await expect(page.getByText('The export holds your model answers')).toBeVisible();
  await page.getByRole('link', { name: /A sent link/ }).click();
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('My edit to a link.');

  await page.goto('#/play');
  await expect(button(page, 'Put it away')).toBeVisible();
});

test('both gauntlets open whole', async ({ page }) => {
  await page.goto('#/gauntlet');
  await expect(editor(page, 'gate.ts')).toHaveText('// My path check.');
  await expect(page.getByLabel('System', { exact: true })).toHaveValue('macos');
  await expect(page.getByLabel('Seed')).toHaveValue('77');
  await page.goto('#/gauntlet/commands');
  await expect(editor(page, 'commands.ts')).toHaveText('// My command rule.');
  await expect(page.getByLabel('Seed')).toHaveValue('78');
});

test('a marked class opens whole', async ({ page }) => {
  await page.goto('#/class');
  await expect(page.locator('[data-marking]')).toHaveAttribute('data-marking', 'done');
  expect(String(await downloaded(page, 'Download marks'))).toMatch(
    /cut,missing,missing,missing.*Half,passed,failed,missing.*Zoë,passed,passed,passed/s,
  );
  await page.getByRole('link', { name: 'failed' }).click();
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('Quad works');
});
