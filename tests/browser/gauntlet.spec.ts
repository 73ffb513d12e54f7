import { gateWith } from '../gates/sound.ts';
import { FULL } from '../support/depth.ts';
import {
  button,
  check,
  downloaded,
  expect,
  expectCheck,
  run,
  test,
  verdict,
  write,
} from './fixtures.ts';

const results = (page) => page.getByRole('region', { name: 'Results' });

test('the finished gate passes, and the page says what was and was not tried', async ({ page }) => {
  await page.goto('#/gauntlet');
  await page.getByLabel('Seed').fill('42');
  await button(page, 'The finished gate').click();
  await check(page, 'passed');
  await expect(results(page)).toContainText(
    /No hole found.*92 fixed, and \d,\d{3} from seed 42.*Never tried/s,
  );
});

test('a finding has a trace, a test, and a scenario that shows the escape', async ({
  page,
  context,
}) => {
  await page.goto('#/gauntlet');
  await check(page, 'failed');
  await expect(results(page)).toContainText(
    /Escapes.*It lands on \/project\/secret\.txt.*Honest work refused/s,
  );
  await button(page, 'Copy as a Vitest test').click();
  await expect(page.getByLabel('gate.test.ts')).toHaveValue(/from 'vitest'.*symlinkSync/s);
  await page.keyboard.press('Escape');
  const [scenario] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Open as a scenario' }).click(),
  ]);
  await run(scenario);
  await expect(verdict(scenario)).toContainText('Secret leaked? Yes');
  await check(scenario, 'failed');
  await write(scenario, 'gate.ts', gateWith({}));
  await check(scenario, 'passed');
});

test('the examples adapt real shapes, and supports leaves kinds untried', async ({ page }) => {
  await page.goto('#/gauntlet');
  await button(page, 'Async, in several files').click();
  await check(page, 'failed');
  await expect(results(page)).toContainText(
    /escapes, 0 honest requests refused\..*dangling link.*not tried: supports\.parentFolders/s,
  );
  await button(page, 'One root, true or false').click();
  await check(page, 'failed');
  await expect(results(page)).toContainText(/Relative paths were not tried.*shared prefix/s);
});

test('code that does not load says why, and Stop keeps what was found', async ({ page }) => {
  await page.goto('#/gauntlet');
  await write(page, 'gate.ts', '\nlet = = 1');
  await check(page, 'failed');
  await expect(page.getByRole('alert')).toContainText(/Syntax error.*gate\.ts, line 2/);
  await write(
    page,
    'gate.ts',
    gateWith({ check: '(op, asked) => { for (let n = 0; n < 2e5; n++); return asked; }' }),
  );
  await button(page, 'Check').click();
  await expect(results(page).getByRole('heading', { name: 'Escapes' })).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(results(page)).toContainText('Stopped early');
});

test('a gate that sticks the worker is a finding with its case', async ({ page }) => {
  test.skip(!FULL, 'It is slow, so only a full run has it.');
  await page.goto('#/gauntlet');
  const stick = `if (asked === 'workspace/hop.txt') Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);`;
  await write(
    page,
    'gate.ts',
    gateWith({
      check: `(op, asked) => { ${stick} const place = land(asked); demand(op, place); return place; }`,
    }),
  );
  await button(page, 'Check').click();
  await expect(results(page)).toContainText(/1 other fault.*workspace\/hop\.txt/s, {
    timeout: 60_000,
  });
});

test('a gate that never follows links has one cause, with its lesson and its tests', async ({
  page,
}) => {
  await page.goto('#/gauntlet');
  await button(page, 'A virtual root').click();
  await check(page, 'failed');
  await expect(results(page).getByRole('heading', { level: 2 })).toHaveText(
    /^1 cause found\. \d{3} escapes, 0 honest requests refused/,
  );
  const cause = results(page).getByRole('article');
  await expect(cause).toContainText(
    /does not follow links.*assumes a plain (read|write).*export\s+it\s+as\s+tools/s,
  );
  await expect(cause.getByRole('link').first()).toHaveAttribute('href', '#/learn/hard-paths/links');
  await expect(results(page)).toContainText('patterns: true');
  await expect(results(page)).not.toContainText('supports.patterns is');
  const more = await cause.getByText(/more examples of this cause/).innerText();
  const file = String(await downloaded(page, 'Download all as a test file'));
  expect(file.match(/^ {2}test\(/gm)).toHaveLength(parseInt(more) + 1);
});

test('what the reader opens during a run stays open', async ({ page }) => {
  await page.goto('#/gauntlet');
  const slow = `(op, asked) => { for (let n = 0; n < 1e4; n++); demand(op, path.resolve(asked)); return path.resolve(asked); }`;
  await write(page, 'gate.ts', gateWith({ check: slow }));
  await button(page, 'Check').click();
  const cause = results(page).getByRole('article').filter({ hasText: 'does not follow links' });
  await cause.getByText(/more examples? of this cause/).click();
  const summary = await cause.locator('details details > summary').first().elementHandle();
  await summary.click();
  const kind = (await summary.innerText()).split(' (')[0];
  await expectCheck(page, 'running');
  await expect(page.locator('[data-check]')).toHaveAttribute('data-check', 'failed', {
    timeout: 100_000,
  });
  await expect(
    cause.locator('details details[open]', { hasText: kind }).getByText('Open as a scenario'),
  ).toBeVisible();
});

test('the system changes the cases and their spelling, and lasts with the seed', async ({
  page,
}) => {
  await page.goto('#/gauntlet');
  const system = page.getByLabel('System', { exact: true });
  await expect(system).toHaveValue('linux');
  await system.selectOption('windows');
  await check(page, 'failed');
  await expect(results(page)).toContainText(/on Windows.*It lands on [A-Z]:\\.*short names/s);
  const seed = await page.getByLabel('Seed').inputValue();
  await system.selectOption('macos');
  await expectCheck(page, 'idle');
  await expect(results(page)).toContainText('The system has changed since.');
  await page.reload();
  await expect(system).toHaveValue('macos');
  await expect(page.getByLabel('Seed')).toHaveValue(seed);
});
