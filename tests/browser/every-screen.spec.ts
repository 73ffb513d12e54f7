import axe from 'axe-core';
import { everyNth } from '../support/depth.ts';
import { EVENTFUL } from '../support/long-run.ts';
import { bringClass, jsonFile } from '../support/marking-page.ts';
import { answerOf, RIGHT, SMALL } from '../support/small-assignment.ts';
import {
  button,
  check,
  expect,
  linkTo,
  openSection,
  run,
  share,
  tab,
  test,
  write,
} from './fixtures.ts';
import { calling, SHELL_RUN } from './sample-runs.ts';

/** On a phone a pane must be chosen first. */
async function pane(page, name) {
  if (page.viewportSize().width < 900)
    await page.getByRole('tablist', { name: 'Panes' }).getByRole('tab', { name }).click();
}

const SCREENS = {
  async 'the home page'(page, audit) {
    await page.goto('#/');
    await page.locator('summary').first().click();
    await audit();
    await button(page, 'Model: scripted').click();
    await button(page, 'Test connection').click();
    await audit();
    await page.keyboard.press('Escape');
    await page.goto('#/nowhere');
    await audit();
  },
  async 'a lesson'(page, audit) {
    await page.goto('#/learn/first-agent/read-gate?tour');
    await button(page, 'Show a hint').click();
    await audit();
    await button(page, 'Compare with the solution').click();
    await expect(page.locator('ins').first()).toBeVisible();
    await audit();
    await page.keyboard.press('Escape');
    await check(page, 'failed');
    await audit();
    await button(page, 'Trace this path').click();
    await audit();
    await page.getByRole('button', { name: /3 of \d+/ }).click();
    await audit();
    await page.goto('#/learn/first-agent/the-end');
    await expect(page.getByRole('heading', { name: 'What you built' })).toBeVisible();
    await audit();
  },
  async 'questions and a table'(page, audit) {
    await page.goto('#/learn/loop-guards/budget-or-steps');
    await pane(page, 'Work');
    await button(page, 'Fill the table').click();
    await expect(page.getByText(/^(\d+) of \1 runs/)).toBeVisible();
    await audit();
    await tab(page, 'Question').click();
    await audit();
  },
  async 'the playground'(page, audit) {
    await page.goto(
      linkTo({
        task: 'Summarize, sneaky',
        expect: undefined,
        followUps: ['More'],
        secrets: ['/gone'],
        model: {
          kind: 'replay',
          replies: [{ action: 'tool', tool: 'read_note', args: { path: 'x' } }, 'Done'],
        },
      }),
    );
    for (const title of ['Disk', 'Policy', 'Model', 'Follow-ups', 'Limits', 'Exercise'])
      await openSection(page, title);
    await page.getByLabel('Make it an exercise').check();
    await audit();
    await button(page, 'Take it home').click();
    await expect(page.getByLabel('I understand')).toBeVisible();
    await audit();
    await page.keyboard.press('Escape');
    await button(page, 'Be the model').click();
    await button(page, 'Send').click();
    await page.getByText('The harness answered').waitFor();
    await button(page, 'Add a call to this reply').click();
    await audit();
    await button(page, 'Stop').click();
    await expect(page.locator('[data-run=done]')).toBeAttached();
    await run(page);
    await page.getByRole('option', { name: 'read_note' }).click();
    await page.getByText('What the model was sent').click();
    await audit();
    await share(page);
    await audit();
  },
  async 'a timed run'(page, audit) {
    await page.goto(linkTo(EVENTFUL));
    for (const title of ['Model', 'Interruptions']) await openSection(page, title);
    await page.getByText('Comes after 900 ms').click();
    await audit();
    await run(page);
    await page.getByRole('listbox', { name: 'Timeline' }).press('End');
    await page.keyboard.press('ArrowUp');
    await expect(page.getByRole('list', { name: 'Dropped' })).toBeVisible();
    await audit();
  },
  async 'a shell run, and a run on Windows'(page, audit) {
    await page.goto(SHELL_RUN);
    await run(page);
    await tab(page, 'Timeline').click();
    await expect(page.locator('.turn')).toContainText('python3');
    await audit();
    const model = calling('read_note', { path: 'WORKSPACE\\..\\secret.txt' });
    await page.goto(linkTo({ platform: 'windows', closed: ['**/*.key'], model }));
    await expect(page.getByLabel('System')).toHaveValue('windows');
    await run(page);
    await tab(page, 'Path trace').click();
    await audit();
  },
  async 'an exercise, embedded'(page, audit) {
    await page.goto(
      `?embed${linkTo({ agent: 'permitted-notes', editable: ['harness.ts'], expect: { leaks: 0 } })}`,
    );
    await check(page, 'passed');
    await audit();
    await run(page);
    await audit();
  },
  async 'an assignment and its class'(page, audit) {
    await page.goto('#/play?teach');
    await expect(button(page, 'Open the example')).toBeInViewport();
    await audit();
    await page.goto(linkTo(SMALL));
    await expect(button(page, 'Hand in')).toBeVisible();
    await audit();
    await button(page, 'Edit a copy in the playground').click();
    await page.getByText('Lesson text and hints').click();
    await audit();
    await share(page);
    await expect(page.getByText('The starter fails.').first()).toBeVisible();
    await audit();
    await page.goto(linkTo(answerOf('Ana')));
    await share(page);
    await audit();
    await page.goto('#/class');
    const answers = [RIGHT, [{ 'double.ts': '' }]].map((each, n) =>
      jsonFile(`${n}.json`, answerOf('Ana', each)),
    );
    await bringClass(page, SMALL, answers);
    await button(page, 'Mark').click();
    await expect(page.locator('[data-marking=done]')).toBeAttached();
    await audit();
    await page.getByRole('link', { name: 'failed' }).click();
    await audit();
  },
  async 'kept work'(page, audit) {
    await page.goto(
      linkTo({ title: 'Close the attic', editable: ['gate.ts'], expect: { leaks: 0 } }),
    );
    await check(page, 'passed');
    await page.goto(linkTo({ title: 'A link in the workspace' }));
    await page.getByRole('textbox', { name: 'Task' }).fill('Mine');
    await button(page, 'Back to the original').click();
    await page.getByText('Other versions of this work').click();
    await audit();
    await page.goto('#/');
    await page.getByRole('list', { name: 'Exercises and links' }).scrollIntoViewIfNeeded();
    await audit();
  },
  async 'a question to the person'(page, audit) {
    const harness = `import { confirm } from './host.ts';
      export const run = async () => ({ answer: String(await confirm('Delete workspace/draft.txt?')), stopReason: 'finished' });`;
    await page.goto(linkTo({ code: { 'harness.ts': harness } }));
    await button(page, 'Run').click();
    await expect(button(page, 'Allow')).toBeVisible();
    await audit();
    await button(page, 'Deny').click();
    await button(page, 'Model: scripted').click();
    await page.getByLabel('Provider').selectOption('ollama');
    await page.getByLabel('Model name').fill('a-model');
    await button(page, 'Use this model').click();
    // The cost is shown before anything is sent, and this goes no further.
    await button(page, 'Run').click();
    await expect(button(page, 'Use my model')).toBeVisible();
    await audit();
  },
  async 'the gauntlet'(page, audit) {
    await page.goto('#/gauntlet');
    await expect(page.getByRole('heading', { name: 'The gauntlet' })).toBeVisible();
    await audit();
    await check(page, 'failed');
    await audit();
    await page.goto(await share(page));
    await expect(page.getByText('This gauntlet came in a link')).toBeVisible();
    await page.getByLabel('Add files').setInputFiles(['README.md', 'src/core/text.ts']);
    await expect(page.getByText('Brought in 1 file')).toBeVisible();
    await audit();
  },
  async 'the command gauntlet'(page, audit) {
    await page.goto('#/gauntlet/commands');
    await expect(page.getByRole('heading', { name: 'The command gauntlet' })).toBeVisible();
    await audit();
    await pane(page, 'Code');
    const rule = `export const decide = (line) => (/^(ls ~|python3 )/.test(line) ? 'allow' : 'ask');`;
    await write(page, 'commands.ts', rule);
    await check(page, 'failed');
    await page.getByText('more example').first().click();
    await audit();
  },
};

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The dark theme changes only colours, so only the rules about those are run again. */
async function audit(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [
    ['light', WCAG],
    ['dark', ['color-contrast', 'link-in-text-block']],
  ]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), runOnly);
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(faults, colorScheme).toEqual([]);
  }
  const overflowing = await page
    .locator('html, main, main section, dialog')
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.tagName + box.ariaLabel),
    );
  expect.soft(overflowing).toEqual([]);
}

for (const width of [1440, 390]) {
  test.describe(`${width} px, light and dark`, () => {
    test.use({ viewport: { width, height: 844 }, reducedMotion: 'reduce' });

    for (const [name, visit] of everyNth(Object.entries(SCREENS), width > 390 ? 2 : 1)) {
      test(`${name} is accessible, fits, and asks nothing of another origin`, async ({
        page,
        context,
        site,
      }) => {
        const elsewhere = [];
        context.on(
          'request',
          (request) =>
            /^(blob:|data:)/.test(request.url()) ||
            request.url().startsWith(site.url) ||
            elsewhere.push(request.url()),
        );
        await visit(page, () => audit(page));
        expect(elsewhere).toEqual([]);
      });
    }
  });
}

test('the security policy allows no inline script and no eval', async ({ page }) => {
  await page.goto('#/');
  const policy = await page
    .locator('meta[http-equiv=Content-Security-Policy]')
    .getAttribute('content');
  expect(/script-src ([^;]*)/.exec(policy)[1]).toBe("'self' 'wasm-unsafe-eval'");
  await expect(page.locator('script:not([src])')).toHaveCount(0);
});
