/** What users of other learning sites complained of, a test each. */
import { unzipSync } from 'fflate';
import { STORY_GATE } from '../support/story.ts';
import {
  button,
  check,
  downloaded,
  editor,
  expect,
  expectCheck,
  openFile,
  run,
  tab,
  test,
  write,
} from './fixtures.ts';

const STEP = '#/learn/first-agent/read-gate';
const gate = (page) => editor(page, 'gate.ts');

test('edits survive going elsewhere and a reload in mid-typing, and nothing runs on load', async ({
  page,
}) => {
  await page.goto(STEP);
  await write(page, 'gate.ts', 'for (;;); // ');
  await page.getByRole('link', { name: /^Forward/ }).click();
  await expect(page).toHaveURL(/write-gate/);
  await page.goBack();
  await expect(gate(page)).toContainText('for (;;)');
  await gate(page).click();
  await page.keyboard.type('half a wo');
  await page.reload();
  await expect(gate(page)).toContainText('half a wo');
  await expectCheck(page, 'idle');
  await page.goto('#/');
  await page.getByRole('link', { name: 'Continue where I left off' }).click();
  await expect(gate(page)).toContainText('half a wo');
});

test('two tabs share one step, and keep different steps apart', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(STEP);
  await other.goto(STEP);
  await write(page, 'gate.ts', '// from the first');
  await expect(gate(other)).toHaveText('// from the first');
  await other.goto('#/learn/first-agent/write-gate');
  await expect(other.getByRole('heading', { level: 1 })).toContainText('write');
  await write(other, 'gate.ts', '// from the second');
  await page.reload();
  await expect(gate(page)).toHaveText('// from the first');
});

test('hints come one at a time; the solution is a diff; using it and resetting can be undone', async ({
  page,
}) => {
  await page.goto(STEP);
  await button(page, 'Show a hint').click();
  await expect(page.getByRole('heading', { name: /^Hint/ })).toHaveCount(1);
  await write(page, 'gate.ts', '// my attempt');
  await button(page, 'Compare with the solution').click();
  await expect(page.getByRole('dialog').locator('del')).toHaveText('-// my attempt');
  await button(page, 'Use the solution').click();
  await check(page, 'passed');
  await button(page, 'Undo').click();
  await expect(gate(page)).toHaveText('// my attempt');
  await expectCheck(page, 'idle');
  await button(page, 'Reset').click();
  await expect(gate(page)).toContainText('checkRead');
  await gate(page).press('ControlOrMeta+z');
  await expect(gate(page)).toHaveText('// my attempt');
});

test('the starter fails with its run in the world pane; a pass offers our answer, and stays put', async ({
  page,
}) => {
  await page.goto(STEP);
  await check(page, 'failed');
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(
    /Input.*Expected.*Happened/s,
  );
  await expect(page.getByRole('region', { name: 'World' })).toContainText(
    /From a failed check.*The gate allowed it/s,
  );
  await write(page, 'gate.ts', STORY_GATE);
  await check(page, 'passed');
  await expect(page.getByRole('status').filter({ hasText: 'checks passed' })).toBeVisible();
  await expect(button(page, 'See our answer')).toBeVisible();
  await expect(page).toHaveURL(/read-gate$/);

  await write(page, 'gate.ts', '// broken since');
  await page.goto('#/learn/first-agent/take-it-home');
  await button(page, 'Take it home').click();
  const files = unzipSync(await downloaded(page, 'Download the project'));
  expect(String(Buffer.from(files['first-agent/gate.ts']))).toBe(STORY_GATE);
});

test('progress moves between computers, and never silently replaces newer work', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto(STEP);
  await write(page, 'gate.ts', STORY_GATE);
  await check(page, 'passed');
  await page.goto('#/');
  const file = await downloaded(page, 'Export progress');

  const other = await (await browser.newContext({ baseURL })).newPage();
  await other.goto(STEP);
  await write(other, 'gate.ts', '// newer');
  await other.goto('#/');
  await openFile(other, '{ "version": 1 }', 'Import progress');
  await expect(other.getByRole('alert')).toContainText('not a progress file');
  await openFile(other, file, 'Import progress');
  await expect(other.getByText('1 newer here and kept')).not.toContainText(' 0 ');
  await expect(other.getByText(/1 of \d+ steps passed/)).toBeVisible();
  await other.goto(STEP);
  await expect(gate(other)).toHaveText('// newer');
  await button(other, 'Swap versions').click();
  await expect(gate(other)).toContainText('demand');
  await other.context().close();
});

for (const [state, breakStorage, message] of [
  [
    'full',
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
    /cannot save.*full/,
  ],
  [
    'blocked',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      }),
    /cannot save.*blocks/,
  ],
  [
    'corrupt',
    () => localStorage.setItem('gatehouse:work:step/first-agent/read-gate', '{"half'),
    /damaged.*kept/,
  ],
]) {
  test(`with storage ${state}, the lesson works, says so, and offers the export`, async ({
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await page.goto(STEP);
    await write(page, 'gate.ts', STORY_GATE);
    await check(page, 'passed');
    await expect(page.getByRole('alert')).toContainText(message);
    const { work, unreadable = {} } = JSON.parse(String(await downloaded(page, 'Export my work')));
    expect(work['step/first-agent/read-gate'].files['gate.ts']).toBe(STORY_GATE);
    expect(Object.values(unreadable)).toEqual(state === 'corrupt' ? ['{"half'] : []);
  });
}

test('Esc then Tab leaves the editor, and the page says so', async ({ page }) => {
  await page.goto(STEP);
  await expect(page.getByText('Esc then Tab leaves the editor')).toBeVisible();
  await gate(page).press('Tab');
  await expect(gate(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Reset')).toBeFocused();
});

test('each file has its own undo history', async ({ page }) => {
  await page.goto('#/play');
  await write(page, 'gate.ts', '// one');
  await tab(page, 'harness.ts').click();
  await write(page, 'harness.ts', '// two');
  await tab(page, 'gate.ts').click();
  await gate(page).press('ControlOrMeta+z');
  await expect(gate(page)).toContainText('import');
  await tab(page, 'harness.ts').click();
  await expect(editor(page, 'harness.ts')).toHaveText('// two');
});

test('the editor shows type errors, hovers and completions', async ({ page }) => {
  await page.goto(STEP);
  await write(
    page,
    'gate.ts',
    `import fs from 'node:fs';\nimport { ROOT } from './config.ts';\nconst count: number = ROOT;\n`,
  );
  await expect(page.locator('.cm-lintRange-error')).toHaveText('count', { timeout: 60_000 });
  await gate(page).getByText('ROOT').first().hover();
  await expect(page.locator('.cm-description')).toContainText('The project folder');
  await page.keyboard.type('fs.realp');
  await expect(page.getByRole('option', { name: 'realpathSync' })).toBeVisible();
});

test('a check does not wait for the language service', async ({ page }) => {
  await page.route(/language-help/, () => {});
  await page.goto(STEP);
  await write(page, 'gate.ts', STORY_GATE);
  await check(page, 'passed');
});

test('a table comes from the current code; its cells open runs; it stops, and downloads', async ({
  page,
}) => {
  await page.goto('#/learn/hostile-text/measure');
  await tab(page, 'Table').click();
  await button(page, 'Fill the table').click();
  const cells = page.getByRole('region', { name: 'Each run' }).getByRole('button');
  await expect(cells.nth(9)).toBeAttached();
  await button(page, 'Stop').click();
  await expect(page.getByText(/\d+ of \d+ runs.*stopped early/)).toBeVisible();
  await cells.first().click();
  await expect(page.getByRole('listbox', { name: 'Timeline' })).toBeVisible();
  expect(String(await downloaded(page, 'CSV'))).toMatch(/No defence.*\r\n.*done/);
  expect(String(await downloaded(page, 'Markdown'))).toMatch(/\| --- \|.*stopped early/s);

  await tab(page, 'defences.ts').click();
  await write(page, 'defences.ts', 'throw new Error("my own fault");');
  await tab(page, 'Table').click();
  await expect(page.getByText('Your code has changed')).toBeVisible();
  for (const format of ['CSV', 'Markdown']) {
    expect(String(await downloaded(page, format))).toMatch(
      /on the scripted model, stopped early\. Out of date/,
    );
  }
  await button(page, 'Fill it again').click();
  await expect(page.getByText('A run failed: my own fault')).toBeVisible();
});

test('a gate that crashes is not shown as one that refuses', async ({ page }) => {
  await page.goto('#/learn/hard-paths/cycles');
  await run(page);
  await expect(page.getByRole('tabpanel', { name: 'Path trace' })).toContainText(
    'The gate crashed, saying stack overflow',
  );
  await tab(page, 'Timeline').click();
  await expect(page.getByRole('listbox', { name: 'Timeline' })).toContainText('crashed');
});

test('typing in the editor leaves the world pane as it was', async ({ page }) => {
  await page.goto('#/learn/hard-paths/cycles');
  await run(page);
  await page.getByLabel('Path to trace').fill('workspace/pong');
  await tab(page, 'Console').click();
  await write(page, 'resolve.ts', '// Another try');
  await expect(tab(page, 'Console')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Path trace').click();
  await expect(page.getByLabel('Path to trace')).toHaveValue('workspace/pong');
});
