import { answerOf, DOUBLE, QUAD, SMALL } from '../support/small-assignment.ts';
import {
  button,
  check,
  downloaded,
  editor,
  expect,
  linkTo,
  openFile,
  openSection,
  scenarioIn,
  share,
  tab,
  test,
  write,
} from './fixtures.ts';

const next = (page) => page.getByRole('link', { name: 'Next step' }).click();

test('a student carries code on, keeps it through a reissue, and hands it in', async ({ page }) => {
  const first = {
    ...SMALL.steps[0],
    lesson: '**Bold** <img src=x onerror=alert(1)>',
    hints: ['Use `*`.'],
  };
  await page.goto(linkTo({ ...SMALL, steps: SMALL.steps.with(0, first) }));
  await expect(page.locator('article')).toContainText('Bold <img src=x');
  await button(page, 'Show a hint').click();
  await expect(page.locator('article code').first()).toHaveText('*');
  await check(page, 'failed');
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(
    /Double works.*It is not 4/s,
  );
  await write(page, 'double.ts', DOUBLE);
  await check(page, 'passed');
  await next(page);
  await write(page, 'quad.ts', QUAD);
  await page.reload();
  await check(page, 'passed');

  const mended = { ...SMALL, steps: SMALL.steps.map((step) => ({ ...step, brief: 'Mended.' })) };
  await page.goto(`${linkTo(mended)}?step=3`);
  await expect(page.getByText('Mended.')).toBeVisible();
  await expect(editor(page, 'double.ts')).toHaveText(DOUBLE);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Double\s*passes.*Quad\s*passes.*Round\s*not begun/s,
  );
  await page.getByLabel('Your name').fill('Zoë');
  await button(page, 'Copy the link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.getByLabel('Your name').fill('Zoë Ng');
  await expect(page.getByText('Copied.')).toHaveCount(0);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const sent = answerOf('Zoë Ng', [{ 'double.ts': DOUBLE }, { 'quad.ts': QUAD }], mended);
  expect(scenarioIn(link)).toEqual(sent);
  const saving = page.waitForEvent('download');
  expect(JSON.parse(String(await downloaded(page, 'Download as a file')))).toEqual(sent);
  expect((await saving).suggestedFilename()).toBe('Zoë-Ng-Numbers.json');

  // A pass from before a reissue is not believed.
  await page.goto(linkTo(JSON.parse(JSON.stringify(SMALL).replace('quad(2), 8', 'quad(2), 9'))));
  await expect(page.getByText('You passed this step.')).toBeVisible();
  await next(page);
  await expect(page.getByText('This step has changed since you passed it')).toBeVisible();
  await expect(page.getByText(/You (have )?passed this step/)).toHaveCount(0);
  await button(page, 'Hand in').click();
  await expect(page.getByRole('dialog')).toContainText(/Double\s*passes.*Quad\s*fails/s);

  // Someone else's answer shows their code, and leaves mine alone.
  await page.goto(linkTo(answerOf('Bo', [{ 'double.ts': '// Bo’s' }])));
  await expect(editor(page, 'double.ts')).toHaveText('// Bo’s');
  await expect(page.getByText('As it was handed in')).toBeVisible();
  await page.getByRole('button', { name: 'Mark it against your copy' }).click();
  await expect(page.getByText('1 answer', { exact: true })).toBeVisible();
  await page.goto('#/');
  const exported = JSON.parse(String(await downloaded(page, 'Export progress')));
  expect(exported.student).toBe('Zoë Ng');
  await page.getByRole('link', { name: 'Numbers', exact: true }).click();
  await expect(editor(page, 'double.ts')).toHaveText(DOUBLE);
  await next(page);
  await expect(editor(page, 'quad.ts')).toHaveText(QUAD);
});

test('a teacher builds steps, and Share proves them without giving the answers away', async ({
  page,
}) => {
  await page.goto('#/play');
  await openSection(page, 'Assignment');
  await button(page, 'Open the example').click();
  await expect(page.getByLabel('The assignment’s name')).toBeInViewport();
  await check(page, 'failed');
  await page.getByRole('radio', { name: 'Model answer' }).check();
  await check(page, 'passed');

  await button(page, 'Add a step').click();
  await page.getByLabel('Title', { exact: true }).fill('Mine');
  await page.getByLabel('The run must end as').selectOption('anything');
  await button(page, 'Write some').click();
  await write(
    page,
    'marks.test.ts',
    `import { test } from './testing.ts'; import { mine } from './gate.ts'; test('is mine', () => mine());`,
  );
  await page.getByRole('radio', { name: 'Model answer' }).check();
  await write(page, 'gate.ts', `export const mine = () => 'THE ANSWER';`);
  await button(page, 'Add a built-in step').click();
  await page.getByRole('dialog').getByRole('button', { name: /read/i }).first().click();
  await button(page, 'Move step 4 down').press('Enter');
  await expect(button(page, 'Move step 5 down')).toBeFocused();
  await button(page, 'Remove step 2').click();
  await button(page, 'Undo').click();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Steps' }).getByRole('listitem')).toHaveText([
    /Fix the gate/,
    /Say when/,
    /Retry a 429/,
    /./,
    /Mine/,
  ]);

  const link = await share(page);
  await expect(page.getByText('The starter fails. The model answer passes.')).toHaveCount(5);
  const file = await downloaded(page, 'Download as a file');
  expect(JSON.parse(String(file))).toEqual(scenarioIn(link));
  expect(String(file)).not.toMatch(/modelAnswer|THE ANSWER|MOST_TRIES/);
  const own = await downloaded(page, 'Save my copy, with the model answer');
  await page.keyboard.press('Escape');

  await button(page, 'Put it away').click();
  await expect(page.getByText('“Three repairs to an agent” is put away')).toBeVisible();
  await openFile(page, own);
  await page.getByRole('button', { name: '5. Mine' }).click();
  await page.getByRole('radio', { name: 'Model answer' }).check();
  await tab(page, 'gate.ts').click();
  await expect(editor(page, 'gate.ts')).toContainText('THE ANSWER');
  await openFile(page, file);
  await expect(page.getByRole('heading', { name: 'Fix the gate' })).toBeVisible();
  await expect(page.getByRole('button', { name: /1 of 5/ })).toBeVisible();

  await page.goto('#/');
  const saving = page.waitForEvent('download');
  await button(page, 'Export progress').click();
  expect((await saving).suggestedFilename()).toBe('teacher-only-gatehouse-progress.json');
});

test('another agent for one step says what it took, and Undo brings back only that', async ({
  page,
}) => {
  await page.goto('#/play?teach');
  await button(page, 'Open the example').click();
  await expect(page.getByRole('list', { name: 'Steps' })).toBeVisible();
  await page.getByLabel('Agent', { exact: true }).selectOption('hard-paths');
  await expect(page.getByText('checks and model answer of step 1')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Agent', { exact: true })).toHaveValue('first-agent');
  await expect(page.getByRole('list', { name: 'Steps' }).getByRole('listitem')).toHaveCount(3);
});

test('the class is marked on the playground’s copy, and is told when that has been mended', async ({
  page,
}) => {
  await page.goto('#/play?teach');
  await button(page, 'Open the example').click();
  await page.getByRole('link', { name: 'Mark the class' }).click();
  await button(page, 'Mark').click();
  await expect(page.getByRole('alert')).toContainText('Add some answers');
  const warning = page.getByText('The playground has another version');
  await expect(warning).toHaveCount(0);
  await page.goBack();
  await button(page, 'Remove step 2').click();
  await page.getByRole('link', { name: 'Mark the class' }).click();
  await expect(warning).toBeVisible();
  await button(page, 'Use the playground’s').click();
  await expect(page.getByText(', 2 steps')).toBeVisible();
  await expect(warning).toHaveCount(0);
});
