import { strToU8, zipSync } from 'fflate';
import { bringClass, jsonFile } from '../support/marking-page.ts';
import { answerOf, DOUBLE, RIGHT, SMALL } from '../support/small-assignment.ts';
import { button, downloaded, editor, expect, linkTo, test, verdict } from './fixtures.ts';

const expectMarking = (page, state) =>
  expect(page.locator('[data-marking]')).toHaveAttribute('data-marking', state, {
    timeout: 90_000,
  });
const csvOf = async (page) =>
  String(await downloaded(page, 'Download marks'))
    .trimEnd()
    .split('\r\n');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a class is marked whatever is handed in, and the teacher’s own work is left alone', async ({
  page,
}) => {
  await page.goto('#/class');
  await button(page, 'Mark').click();
  await expect(page.getByRole('alert')).toContainText('Open your own copy first');
  const weakened = answerOf('Cheat', [{ 'double.ts': '' }]);
  weakened.steps[0].expect = {};
  const zip = zipSync({
    'Ana Pérez_1_assignsubmission_file/a.json': strToU8(JSON.stringify(answerOf(undefined))),
    'cut.json': strToU8('{ "version": 1, '),
    'stuck.json': strToU8(
      JSON.stringify(
        answerOf(
          'Stuck',
          RIGHT.with(2, { 'double.ts': 'Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);' }),
        ),
      ),
    ),
  });
  await bringClass(page, SMALL, [
    { name: 'all.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) },
    jsonFile('cheat.json', weakened),
    jsonFile('cheat (1).json', weakened),
    jsonFile('bo.json', answerOf('<b>Bo</b>', RIGHT.slice(0, 1))),
  ]);
  await expect(page.getByText('1 duplicate left out: Cheat')).toBeVisible();
  await page.getByLabel('Or paste links').fill(`From Bo: ${linkTo(answerOf('<b>Bo</b>'))}.`);
  await button(page, 'Mark').click();
  await expectMarking(page, 'done');
  const wanted = [
    '\uFEFFstudent,Double,Quad,Round,passed,of,notes',
    expect.stringMatching(
      /^<b>Bo<\/b>,passed,missing,missing,1,3,Another answer has the same name/,
    ),
    expect.stringMatching(
      /^<b>Bo<\/b>,passed,passed,passed,3,3,Another answer.* from pasted link 1\./,
    ),
    'Ana Pérez,passed,passed,passed,3,3,It gives no name.',
    expect.stringMatching(
      /^Cheat,failed,missing,missing,0,3,"?Changed copy: expect in step 1.*also came as cheat \(1\)/,
    ),
    expect.stringMatching(/^cut,missing,missing,missing,0,3,"It could not be read\. Line 1/),
    'Stuck,passed,passed,failed,2,3,',
  ];
  expect(await csvOf(page)).toEqual(wanted);
  await page.reload();
  await expectMarking(page, 'done');
  expect(await csvOf(page)).toEqual(wanted);

  await page.getByLabel('Assignment').setInputFiles(jsonFile('theirs.json', weakened));
  await expect(page.getByRole('alert')).toContainText(
    'theirs.json was not opened. It is someone’s answer',
  );
  await expectMarking(page, 'done');
  expect(await stored(page)).toEqual({});
});

test('a cell opens the student’s code, the failure and its run', async ({ page, context }) => {
  const exercise = {
    version: 1,
    title: 'Finish',
    editable: ['harness.ts'],
    expect: { stopReason: 'finished' },
  };
  const harness = `export const run = async () => ({ answer: 'Tired.', stopReason: 'budget' });`;
  await page.goto('#/class');
  const other = await context.newPage();
  await other.goto(page.url());
  // Neither Open nor Add is pressed.
  await page.getByLabel('Or its link').fill(linkTo(exercise));
  await page
    .getByLabel('Or paste links')
    .fill(linkTo({ ...exercise, student: 'Ana', answer: { 'harness.ts': harness } }));
  await button(page, 'Mark').click();
  await expectMarking(other, 'done');
  await expect(page.locator('summary')).toContainText('1 student The run ends as finished');
  await page.getByRole('link', { name: 'failed' }).click();
  await expect(editor(page, 'harness.ts')).toHaveText(harness);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('budget');
  await expect(verdict(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'failed' })).toBeFocused();
});

test('marking can be stopped, and goes on after a reload', async ({ page }) => {
  const slow = { 'double.ts': `for (let n = 0; n < 5e6; n++); ${DOUBLE}` };
  const files = Array.from({ length: 24 }, (_, n) =>
    jsonFile(`${n}.json`, answerOf(`Student ${n}`, [slow])),
  );
  await page.goto('#/class');
  await bringClass(page, SMALL, files);
  await button(page, 'Mark').click();
  await expect(page.getByRole('link', { name: 'passed' }).first()).toBeVisible();
  await button(page, 'Stop').click();
  await expectMarking(page, 'idle');
  await page.reload();
  await expect(page.getByText(/^\d+ of 24 marked/)).toBeVisible();
  await button(page, 'Mark').click();
  await expectMarking(page, 'done');
  await expect(page.getByRole('link', { name: 'passed' })).toHaveCount(24);
});

test('a built-in course is marked from a progress file, and its written answers can be read', async ({
  page,
  browser,
  site,
}) => {
  const pupil = await (await browser.newContext()).newPage();
  await pupil.goto(`${site.url}#/learn/loop-guards/budget-or-steps`);
  await pupil.getByRole('tab', { name: 'Question' }).click();
  await pupil.locator('textarea').first().fill('My own <i>words</i>.');
  await pupil.goto(site.url);
  await pupil.getByLabel('Your name').fill('Ana');
  const buffer = await downloaded(pupil, 'Export progress');
  await pupil.context().close();

  await page.goto('#/class');
  await page
    .getByLabel('Answers')
    .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer });
  await page.getByLabel('Or a built-in course').selectOption('loop-guards');
  await button(page, 'Mark').click();
  await page.getByRole('row', { name: /Ana/ }).getByRole('link', { name: 'failed' }).click();
  await expect(page.getByText('My own <i>words</i>.')).toBeVisible();
  expect(await stored(page)).toEqual({});
});
