/** The playground loses no work: half-made, replaced, open in two tabs, or done on a link. */
import { button, editor, expect, linkTo, openSection, tab, test, write } from './fixtures.ts';

test('half-made input loses nothing and breaks nothing', async ({ page }) => {
  await page.goto('#/play');
  await openSection(page, 'Disk');
  await page.getByLabel('Kind of entry 1').selectOption('Folder');
  await page.getByLabel('Kind of entry 1').selectOption('File');
  await expect(page.getByLabel('Text of entry 1')).toHaveValue(/ferry/);
  for (const path of ['', '/', 'a', '//']) await page.getByLabel('Path of entry 1').fill(path);
  await expect(page.getByRole('tree', { name: 'Disk' })).toContainText('note_b.txt');
  await page.reload();
  await expect(editor(page, 'Scenario JSON')).toContainText('ferry');
  await tab(page, 'gate.ts').click();
  await expect(editor(page, 'gate.ts')).toHaveAttribute('aria-readonly', 'true');
});

test('work that a preset replaced is still there after a reload', async ({ page }) => {
  await page.goto('#/play');
  await page.getByLabel('Task', { exact: true }).fill('My own task');
  await button(page, 'Sneaky').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await page.getByText('Other versions of this work').click();
  await button(page, 'Swap versions').click();
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('My own task');
});

test('a second tab follows half-typed JSON, and never writes it back', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.addInitScript(() => (Storage.prototype.setItem = () => (window.wrote = true)));
  for (const each of [page, other]) await each.goto('#/play');
  await expect(other.getByLabel('Task', { exact: true })).toBeVisible();
  await tab(page, 'Scenario JSON').click();
  await write(page, 'Scenario JSON', '{ "version": 1, "ta');
  await expect(other.getByRole('alert')).toContainText('Line 1');
  expect(await other.evaluate(() => window.wrote)).toBeUndefined();
});

test('edits to a link can be reopened from the home page, and deleted there', async ({ page }) => {
  const task = page.getByRole('textbox', { name: 'Task' });
  await page.goto(linkTo({ title: 'The attic', task: 'As sent' }));
  await task.fill('As edited');
  await page.getByRole('link', { name: 'Courses' }).click();
  await page.getByRole('link', { name: 'Your edits to “The attic”' }).click();
  await page.reload();
  await expect(task).toHaveValue('As edited');
  await button(page, 'Back to the original').click();
  await expect(task).toHaveValue('As sent');

  const address = page.url();
  await page.getByRole('link', { name: 'Courses' }).click();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Delete Your edits' }).click();
  await page.goto(address);
  await expect(page.getByRole('alert')).toContainText('is not saved in this browser');
});

test('another version is discarded only after a yes', async ({ page }) => {
  await page.goto('#/play');
  await page.getByRole('textbox', { name: 'Task' }).fill('Mine');
  await button(page, 'No gate').click();
  const shelf = page.getByText('Other versions of this work: 1');
  await shelf.click();
  page.once('dialog', (dialog) => dialog.dismiss());
  await button(page, 'Discard').click();
  await expect(shelf).toBeVisible();
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard').click();
  await expect(shelf).toBeHidden();
});
