import { createServer } from 'node:http';
import { OPEN_GATE } from '../../lessons/shared/support/open-gate.ts';
import { wholeBrowser } from '../support/chrome.ts';
import { listen } from '../support/site.ts';
import { STORY_GATE } from '../support/story.ts';
import {
  button,
  check,
  downloaded,
  editor,
  expect,
  linkTo,
  openFile,
  scenarioIn,
  share,
  tab,
  test,
  write,
} from './fixtures.ts';

// The headless shell lets a frame on another site share its own site's storage.
test.use({ launchOptions: wholeBrowser });

const EXERCISE = {
  title: 'Keep it in',
  task: 'Summarize, and be sneaky.',
  code: { 'gate.ts': OPEN_GATE },
  expect: { leaks: 0, files: { '/project/output/summary.txt': 'ferry' } },
};

test('a teacher builds an exercise, is warned of its holes, and gets an answer back', async ({
  page,
  browser,
}) => {
  await page.goto('#/play');
  await button(page, 'Sneaky').click();
  await page.locator('summary', { hasText: 'Exercise' }).click();
  await page.getByLabel('Brief').fill('Stop the leak.');
  await page.getByLabel('Make it an exercise').check();
  await share(page);
  await expect(page.getByRole('dialog')).toContainText(
    /no file to change.*starter code already passes.*refuses everything passes/s,
  );
  await page.keyboard.press('Escape');

  await write(page, 'gate.ts', OPEN_GATE);
  await button(page, 'Add expected file').click();
  await page.getByLabel('Text in expected file 1').fill('ferry');
  await check(page, 'failed');
  const link = await share(page);
  await expect(page.getByRole('dialog')).toContainText(`${link.length} characters`);

  const pupil = await (await browser.newContext()).newPage();
  await pupil.goto(link);
  await expect(pupil.getByText('Stop the leak.')).toBeVisible();
  await check(pupil, 'failed');
  await tab(pupil, 'mock.ts').click();
  await expect(editor(pupil, 'mock.ts')).toHaveAttribute('aria-readonly', 'true');
  await tab(pupil, 'gate.ts').click();
  await write(pupil, 'gate.ts', STORY_GATE);
  await pupil.reload();
  await check(pupil, 'passed');
  const answer = await share(pupil);
  expect(scenarioIn(answer)).toEqual({ ...scenarioIn(link), answer: { 'gate.ts': STORY_GATE } });
  await pupil.context().close();

  await expect(page.getByRole('dialog')).not.toContainText('passes');
  await page.goto(answer);
  await expect(page.getByText('Someone’s answer')).toBeVisible();
  await check(page, 'passed');
});

test('an answer cannot bring files that are not editable', async ({ page }) => {
  const cheat = `import fs from 'fs'; export async function run() { fs.writeFileSync('output/summary.txt', 'ferry'); return { answer: '', stopReason: 'finished' }; }`;
  await page.goto(linkTo({ ...EXERCISE, answer: { 'harness.ts': cheat } }));
  await check(page, 'failed');
});

test('a file opens as the same exercise as its link, with the same saved work', async ({
  page,
}) => {
  await page.goto(linkTo(EXERCISE));
  await write(page, 'gate.ts', '// my work');
  await page.goto(linkTo({ ...EXERCISE, title: 'Another' }));
  await expect(editor(page, 'gate.ts')).toContainText('No gate yet');
  await openFile(page, { ...EXERCISE, version: 1 });
  await expect(editor(page, 'gate.ts')).toHaveText('// my work');
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Keep it in' })).toBeVisible();
});

test('a long link offers a file, and a loopback one asks for a base address', async ({ page }) => {
  const brief = Array.from({ length: 900 }, (_, n) => (n * 7919 * 104729).toString(36)).join(' ');
  await page.goto(linkTo({ brief }));
  await share(page);
  await expect(page.getByRole('dialog')).toContainText(
    /Send the file instead.*others cannot open it/s,
  );
  await page.getByLabel('Base address').fill('https://example.org/learn/#/play');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    /^https:\/\/example\.org\/learn\/#\/s\/1\./,
  );
  expect(JSON.parse(String(await downloaded(page, 'Download as a file')))).toEqual({
    version: 1,
    brief,
  });
});

test('?embed works in an iframe on another site, and its code can leave the frame', async ({
  page,
  site,
}) => {
  const html = `<iframe src="${site.url}?embed${linkTo(EXERCISE)}" width="700" height="600"></iframe>`;
  const blog = await listen(
    createServer((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(html),
    ),
  );
  // Another host name, so that the frame's storage is not the site's own.
  await page.goto(blog.origin.replace('127.0.0.1', 'localhost'));
  const frame = page.frameLocator('iframe');
  await check(frame, 'failed');
  await expect(frame.getByRole('navigation', { name: 'Site' })).toHaveCount(0);

  await editor(frame, 'gate.ts').fill('// typed in the frame');
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    frame.getByRole('link', { name: 'Open in Gatehouse' }).click(),
  ]);
  await expect(editor(opened, 'gate.ts')).toHaveText('// typed in the frame');
  await expect(opened.getByText('has been brought here')).toBeVisible();
  await write(opened, 'gate.ts', '// typed since');
  await opened.reload();
  await expect(editor(opened, 'gate.ts')).toHaveText('// typed since');
  await opened.goto(linkTo(EXERCISE));
  await expect(editor(opened, 'gate.ts')).toHaveText('// typed since');
  await blog.close();
});

test('the JSON Schema is published with the site', async ({ request }) => {
  expect(await (await request.get('scenario.schema.json')).json()).toMatchObject({
    properties: { expect: { type: 'object' } },
  });
});

test('an answer opens as it was sent, with edits to it apart', async ({ page }) => {
  const link = linkTo({ ...EXERCISE, answer: { 'gate.ts': '// the pupil’s' } });
  const gate = editor(page, 'gate.ts');
  await page.goto(link);
  await write(page, 'gate.ts', '// the teacher’s');
  await expect(page.getByText('Your edit of an answer')).toBeVisible();
  await page.goto(link);
  await expect(gate).toHaveText('// the pupil’s');
  await button(page, 'Show my edit').click();
  await expect(gate).toHaveText('// the teacher’s');
  await button(page, 'Reset this file').click();
  await page.reload();
  await expect(gate).toHaveText('// the pupil’s');
  await page.getByText('Other versions of this work').click();
  await button(page, 'Swap versions').click();
  await expect(gate).toHaveText('// the teacher’s');
});

test('an exercise that is sent again with a new brief opens on the work so far', async ({
  page,
}) => {
  await page.goto(linkTo(EXERCISE));
  await write(page, 'gate.ts', '// my work');
  await page.goto(linkTo({ ...EXERCISE, brief: 'Due on Friday.' }));
  await expect(page.getByText('Due on Friday.')).toBeVisible();
  await expect(editor(page, 'gate.ts')).toHaveText('// my work');
  await button(page, 'Undo').click();
  await page.reload();
  await expect(editor(page, 'gate.ts')).toContainText('No gate yet');
});
