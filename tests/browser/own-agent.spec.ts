import { unzipSync } from 'fflate';
import { courses } from '../support/lessons.ts';
import {
  button,
  check,
  downloaded,
  editor,
  expect,
  expectCheck,
  run,
  tab,
  test,
  transcriptOf,
  write,
} from './fixtures.ts';

const { steps } = courses.find(({ id }) => id === 'first-agent');
const solution = (id) => Object.values(steps.find((step) => step.id === id).solution)[0];
const open = (page, id) => page.goto(`#/learn/first-agent/${id}`);
const code = (page) => page.getByRole('region', { name: 'Code' });

async function pass(page, id, text) {
  await open(page, id);
  await write(page, steps.find((step) => step.id === id).edit[0], text);
  await check(page, 'passed');
}

async function zipFrom(page) {
  await button(page, 'Take it home').click();
  const understood = page.getByRole('checkbox', { name: /I understand/ });
  await expect(page.getByText('Trying the gate')).toBeHidden();
  if (await understood.isVisible()) await understood.check();
  const entries = unzipSync(await downloaded(page, 'Download the project'));
  return (name) =>
    Buffer.from(
      Object.entries(entries).find(([path]) => path.split('/')[1] === name)[1],
    ).toString();
}

test('a course taken in my own words opens each step on them, and they all go home', async ({
  page,
}) => {
  test.slow();
  const mine = {};
  for (const { id, edit, alsoRight } of steps.filter((step) => step.alsoRight.length > 0)) {
    const [name] = edit;
    await open(page, id);
    if (mine[name]) {
      await expect(editor(page, name)).toContainText(mine[name].split('\n')[0]);
      await expect(code(page)).toContainText('Yours, from step');
    }
    mine[name] = `// My own words, at ${id}.\n${alsoRight[0].files[name]}`;
    await pass(page, id, mine[name]);
  }
  await open(page, 'the-end');
  await expect(page.getByRole('list', { name: 'Your files' }).getByRole('link')).toHaveCount(7);
  const inZip = await zipFrom(page);
  for (const [name, text] of Object.entries(mine)) expect(inZip(name), name).toBe(text);
});

test('Run and read-only tabs use my gate, and one press gives the course’s, or mine back', async ({
  page,
}) => {
  await pass(page, 'write-gate', `console.log('my gate');\n${solution('write-gate')}`);
  await open(page, 'errors');
  const printed = async () => (
    await run(page),
    (await transcriptOf(page)).console.map(({ text }) => text)
  );
  expect(await printed()).toEqual(['my gate']);
  await tab(page, 'gate.ts').click();
  await expect(editor(page, 'gate.ts')).toContainText('my gate');

  await code(page).getByRole('button', { name: 'Use the course’s version of gate.ts' }).click();
  await expect(editor(page, 'gate.ts')).not.toContainText('my gate');
  await expect(code(page).getByRole('button', { name: 'Use my version' })).toBeFocused();
  await page.reload();
  expect(await printed()).toEqual([]);
  await tab(page, 'gate.ts').click();
  await code(page).getByRole('button', { name: 'Use my version' }).click();
  await expect(editor(page, 'gate.ts')).toContainText('my gate');
});

test('the course’s version of the file that I am editing is one press, and one Undo', async ({
  page,
}) => {
  await pass(page, 'read-gate', `// Mine.\n${solution('read-gate')}`);
  await open(page, 'write-gate');
  await code(page).getByRole('button', { name: 'Use the course’s version of gate.ts' }).click();
  await expect(editor(page, 'gate.ts')).not.toContainText('Mine.');
  await button(page, 'Undo').click();
  await expect(editor(page, 'gate.ts')).toContainText('Mine.');
});

test('a mend to an earlier step is offered to one that I have begun', async ({ page }) => {
  await pass(page, 'read-gate', solution('read-gate'));
  await pass(page, 'write-gate', `${solution('write-gate')}\n// Later.`);
  await pass(page, 'read-gate', `// Mended.\n${solution('read-gate')}`);
  await open(page, 'write-gate');
  await expect(editor(page, 'gate.ts')).not.toContainText('Mended.');
  await button(page, 'Bring it in').click();
  await expect(editor(page, 'gate.ts')).toContainText(/Mended\..*Later\./);
  await page.reload();
  await expect(editor(page, 'gate.ts')).toContainText('Mended.');
  await expect(button(page, 'Bring it in')).toBeHidden();
});

test('when my old code is what fails, the page says so', async ({ page }) => {
  // As if an older release's checks had let this fault through.
  const once = `import fs from 'node:fs';\n${solution('parse')}`.replace(
    "if (typeof raw !== 'string')",
    "if (typeof raw !== 'string' && raw.action === 'tool' && raw.tool === 'list_files') fs.readFileSync('gone');\n$&",
  );
  await open(page, 'parse');
  await page.evaluate(
    (files) =>
      localStorage.setItem(
        'gatehouse:work:step/first-agent/parse',
        JSON.stringify({ version: 1, files, updatedAt: 1, passed: { files, updatedAt: 1 } }),
      ),
    { 'parse.ts': once },
  );
  await open(page, 'loop');
  await page.reload();
  await write(page, 'harness.ts', solution('loop'));
  await check(page, 'failed');
  await expect(code(page)).toContainText('comes from your earlier code: parse.ts from step 7');
  await button(page, 'Use the course’s for this step').click();
  await expectCheck(page, 'idle');
  await check(page, 'passed');
});

test('the download names edits that have not passed', async ({ page }) => {
  await pass(page, 'write-gate', solution('write-gate'));
  await write(page, 'gate.ts', '// Not checked.');
  await open(page, 'read-gate');
  await write(page, 'gate.ts', '// Nor this.');
  await open(page, 'take-it-home');
  await button(page, 'Take it home').click();
  await expect(page.getByRole('dialog')).toContainText(
    /in step\s3\.\s+Pass its Check, then bring them in at step\s4.*gate\.ts in step\s4\.\s+They go in/s,
  );
});

test('write-file’s download warns of the rule that its last step defeats, and offers the finished tool', async ({
  page,
}) => {
  const rule = courses
    .find(({ id }) => id === 'write-file')
    .steps.find(({ id }) => id === 'refuse-outside');
  await page.goto('#/learn/write-file/refuse-outside');
  await write(page, 'write-file.ts', rule.solution['write-file.ts']);
  await check(page, 'passed');
  await page.goto('#/learn/write-file/break-the-rule');
  await button(page, 'Take it home').click();
  await expect(page.getByRole('dialog')).toContainText('is a link, reached');
  await expect(button(page, 'Download the project')).toBeDisabled();
  await page.getByRole('checkbox', { name: /finished write-file.ts/ }).check();
  await expect(button(page, 'Download the project')).toBeEnabled();
});

test('Forward stays on the tour, and picking the current step closes the menu', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('link', { name: /tour/ }).click();
  await page.getByRole('link', { name: /^Forward/ }).click();
  await expect(page.getByText('Tour, 2 of')).toBeVisible();
  await open(page, 'loop');
  await page.getByRole('button', { name: /9 of 14/ }).click();
  await page.getByRole('dialog').locator('[aria-current=step]').click();
  await expect(page.getByRole('dialog')).toBeHidden();
});
