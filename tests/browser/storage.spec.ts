/** Where work lies, and what the page says when it cannot keep it. */
import {
  button,
  check,
  downloaded,
  expect,
  linkTo,
  openFile,
  tab,
  test,
  write,
} from './fixtures.ts';

const EXERCISE = linkTo({ editable: ['gate.ts'], expect: { leaks: 0 } });
const TABLE = '#/learn/hostile-text/experiment';
const SAFARI =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';

function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1; count++) {
    try {
      localStorage.setItem(`filler ${count}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('no', 'SecurityError');
    },
  });
}

for (const spoil of [fillStorage, blockStorage]) {
  test(`no screen says that work is saved after ${spoil.name}`, async ({ page }) => {
    await page.addInitScript(spoil);
    for (const route of [EXERCISE, '#/']) {
      await page.goto(route);
      await expect(page.getByText('This browser is not saving')).toBeVisible();
      await expect(page.getByRole('main')).not.toContainText('is saved');
    }
  });
}

test('an import into full storage says what it could not save', async ({ page }) => {
  await page.addInitScript(fillStorage);
  await page.goto('#/');
  const entry = { version: 1, files: { 'gate.ts': 'x'.repeat(3000) }, updatedAt: 1 };
  const work = Object.fromEntries(Array.from({ length: 900 }, (_, n) => [`exercise/${n}`, entry]));
  await openFile(page, { format: 'gatehouse-progress', version: 1, work }, 'Import progress');
  await expect(
    page.getByText(/900 of its entries could not be saved.*Saved: no code/),
  ).toBeVisible();
});

test('a table takes no room from code, reaches another tab, and travels in an export', async ({
  page,
  context,
  browser,
  site,
}) => {
  const whole = (where) => where.getByText(/^(\d+) of \1 runs, on the scripted model$/);
  const other = await context.newPage();
  for (const each of [other, page]) {
    await each.goto(TABLE);
    await tab(each, 'Table').click();
  }
  await button(page, 'Fill the table').click();
  for (const each of [page, other]) await expect(whole(each)).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(1000);
  await page.goto('#/');
  const file = await downloaded(page, 'Export progress');

  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(site.url);
  await openFile(elsewhere, file, 'Import progress');
  await expect(elsewhere.getByText('Also 1 table')).toBeVisible();
  await elsewhere.goto(site.url + TABLE);
  await tab(elsewhere, 'Table').click();
  await expect(whole(elsewhere)).toBeVisible();
  await elsewhere.getByRole('region', { name: 'Each run' }).getByRole('button').first().click();
  await expect(button(elsewhere, 'Download transcript')).toBeVisible();
  await elsewhere.context().close();
});

test('a wide table’s corner stays on top as it scrolls', async ({ page }) => {
  await page.goto('#/play');
  await page.getByLabel('Agent').selectOption('loop-guards');
  await page.getByRole('tab', { name: 'Text against native calls, on your model' }).click();
  await page.getByRole('button', { name: 'Fill the table' }).click();
  await expect(page.getByText(/^(\d+) of \1 runs/)).toBeVisible({ timeout: 60_000 });
  const scroller = page.getByRole('region', { name: 'Each run' });
  await scroller.scrollIntoViewIfNeeded();
  const seen = await scroller.evaluate((element) => {
    element.style.width = '14rem';
    element.scrollTo(1000, 1000);
    const corner = element.querySelector('th');
    const { x, y } = corner.getBoundingClientRect();
    return [element.scrollLeft > 0, document.elementFromPoint(x + 20, y + 10) === corner];
  });
  expect(seen).toEqual([true, true]);
});

test.describe('in Safari', () => {
  test.use({ userAgent: SAFARI });

  test('lasting storage is asked for, and an export is offered until it is made', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => !(window.asked = true);
    });
    const reminder = page.getByText('may clear your work');
    await page.goto(EXERCISE);
    await check(page, 'passed');
    await expect(reminder).toBeVisible();
    expect(await page.evaluate(() => window.asked)).toBe(true);
    expect(String(await downloaded(page, 'Export my work'))).toContain('exercise/');
    await expect(reminder).toBeHidden();

    await write(page, 'gate.ts', '// since the export');
    await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
    await page.reload();
    await expect(reminder).toBeVisible();
  });
});
