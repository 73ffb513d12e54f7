/** The playground loses no work: half-made, replaced, open in two tabs, or done on a link. */
import {
  transcriptOf,
  button,
  editor,
  expect,
  linkTo,
  openSection,
  tab,
  test,
  write,
} from './fixtures.ts';

test('half-made input loses nothing and breaks nothing', async ({ page }) => {
  await page.goto('#/play');
  await openSection(page, 'Disk');
  await page.getByLabel('Kind of entry 1').selectOption('Folder');
  await page.getByLabel('Kind of entry 1').selectOption('File');
  await expect(page.getByLabel('Text of entry 1')).toHaveValue(/ferry/);
  for (const path of ['', '/', 'a', '//']) await page.getByLabel('Path of entry 1').fill(path);
  await expect(page.getByRole('tree', { name: 'Disk' })).toContainText('note_b.txt');
  await page.getByLabel('Path of entry 1').clear();
  await page.getByLabel('Path of entry 1').pressSequentially('workspace/x.txt');
  await expect(page.getByRole('treeitem', { name: /^(wo|x\.txt)/ })).toHaveText([/^\s*workspace/]);
  await page.reload();
  await openSection(page, 'Disk');
  await expect(page.getByRole('alert')).toContainText('the path must be absolute');
  await expect(page.getByLabel('Text of entry 1')).toHaveValue(/ferry/);
  await page.getByLabel('Path of entry 1').fill('/project/workspace/x.txt');
  await expect(page.getByRole('alert')).toHaveCount(0);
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

test('removed entries can all be put back, even where another has taken the name', async ({
  page,
}) => {
  await page.goto(linkTo({ disk: {}, secrets: [] }));
  await openSection(page, 'Disk');
  for (const text of ['first', 'second', 'third']) {
    await button(page, 'Add entry').click();
    await page.getByLabel('Text of entry 1').fill(text);
    if (text !== 'third') await button(page, 'Remove entry 1').click();
  }
  await button(page, 'Put back the removed entry').click();
  await button(page, 'Put back the removed entry').click();
  for (const [index, text] of ['first', 'second', 'third'].entries())
    await expect(page.getByLabel(`Text of entry ${index + 1}`)).toHaveValue(text);
});

for (const [route, replace] of [
  ['#/learn/first-agent/read-gate', 'Reset'],
  ['#/play', 'Use the finished file'],
  ['#/gauntlet', 'The finished gate'],
  [linkTo({ editable: ['gate.ts'], expect: { leaks: 0 } }), 'Reset this file'],
]) {
  test(`“${replace}” can be undone by keyboard, and is in the history after a reload`, async ({
    page,
  }) => {
    await page.goto(route);
    await write(page, 'gate.ts', '// my own words');
    await button(page, replace).click();
    await expect(editor(page, 'gate.ts')).not.toContainText('my own words');
    await button(page, 'Undo').press('Enter');
    await expect(editor(page, 'gate.ts')).toHaveText('// my own words');
    await expect(button(page, 'Redo')).toBeFocused();
    await page.keyboard.press('Enter');

    await page.reload();
    await page.getByText('Other versions of this work: 1').click();
    await expect(page.getByRole('dialog').locator('ins')).toHaveText(['+// my own words']);
    await button(page, 'Swap versions').click();
    await expect(editor(page, 'gate.ts')).toHaveText('// my own words');
    await expect(page.locator(':focus')).toHaveText(/Undo|Other versions/);
  });
}

test('the notice of a replacement can be hidden, and the history stays', async ({ page }) => {
  await page.goto('#/gauntlet');
  await write(page, 'gate.ts', '// mine');
  await button(page, 'The finished gate').click();
  await button(page, 'Hide this notice').press('Enter');
  await expect(button(page, 'Undo')).toBeHidden();
  await expect(page.locator(':focus')).toHaveText('Other versions of this work: 1');
});

test('two tabs: the cursor stays, and Undo in one keeps what the other typed', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const each of [page, other]) await each.goto('#/learn/first-agent/read-gate');
  await write(page, 'gate.ts', '// one\n// two\n// three');
  await page.keyboard.press('ArrowUp');
  await expect(editor(other, 'gate.ts')).toContainText('three');
  await write(other, 'gate.ts', '// zero\n// one\n// two\n// four');
  await expect(editor(page, 'gate.ts')).toContainText('four');
  await page.keyboard.insertText('!');
  await expect(editor(other, 'gate.ts')).toContainText('// two!');

  await button(page, 'Reset').click();
  await expect(editor(other, 'gate.ts')).not.toContainText('two');
  await write(other, 'gate.ts', '// typed since');
  await expect(editor(page, 'gate.ts')).toContainText('typed since');
  await button(page, 'Undo').click();
  await expect(editor(other, 'gate.ts')).toContainText('// two!');
  await other.getByText('Other versions of this work').click();
  await expect(other.getByRole('dialog')).toContainText('typed since');
});

test('a Be the model run outlives a change to the rules, and a preset', async ({ page }) => {
  const waiting = page.getByRole('group', { name: 'Waiting for you' });
  await page.goto('#/play');
  await button(page, 'Be the model').click();
  await page.getByLabel('path', { exact: true }).fill('workspace/../secret.txt');
  await page.keyboard.press('Enter');
  await expect(waiting).toContainText('BLOCKED');
  await openSection(page, 'Policy');
  await page.getByLabel('Write, rule 1').check();
  await expect(page.getByText('as it was before your change')).toBeVisible();
  await expect(waiting).toContainText('BLOCKED');
  await button(page, 'Sneaky').click();
  await button(page, 'Show it again').click();
  expect((await transcriptOf(page)).counters.blocked).toBe(1);
});
