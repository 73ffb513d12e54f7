import { OPEN_GATE } from '../../lessons/shared/support/open-gate.ts';
import { STORY_GATE } from '../support/story.ts';
import {
  button,
  check,
  expect,
  linkTo,
  run,
  test,
  transcriptOf,
  verdict,
  write,
} from './fixtures.ts';

const STEP = '#/learn/first-agent/read-gate';
const pane = (page, name) => page.getByRole('region', { name, exact: true });
const widthOf = async (page, name) => (await pane(page, name).boundingBox()).width;
const chosen = (page) =>
  page.getByRole('listbox', { name: 'Timeline' }).getByRole('option', { selected: true });
const picture = (page) => pane(page, 'World').getByRole('img');
const reading = (path) => ({ action: 'tool', tool: 'read_note', args: { path } });

for (const [width, height] of [
  [1440, 900],
  [1280, 720],
  [390, 720],
  [320, 568],
]) {
  test(`at ${width} px, the turn that went wrong tells its story in view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(STEP);
    await run(page);
    await expect(chosen(page)).toContainText(
      /workspace\/\.\.\/secret\.txt\s*escaped.*allowed.*read\s+secret\.txt.*leaked: The spare key/s,
    );
    await expect(chosen(page)).toBeInViewport({ ratio: 0.95 });
    await expect(page.getByText('1 leaked').last()).toBeInViewport();
    const isWhole = (name) => name.scrollWidth <= name.clientWidth;
    expect(await button(page, 'Model: scripted').locator('.clip').evaluate(isWhole)).toBe(true);
  });
}

test('one bad turn is found in a long run, and few rows are drawn', async ({ page }) => {
  const replies = Array.from({ length: 300 }, (_, index) =>
    reading(index === 170 ? 'secret.txt' : 'workspace/note_a.txt'),
  );
  const model = { kind: 'replay', replies };
  await page.goto(linkTo({ code: { 'gate.ts': OPEN_GATE }, limits: { maxSteps: 300 }, model }));
  await run(page);
  await expect(chosen(page)).toContainText(/171.*escaped/s);
  await expect(chosen(page)).toBeInViewport({ ratio: 0.95 });
  expect(await page.locator('[role=option]').count()).toBeLessThan(30);
});

test('the picture and the disk follow the scrubber', async ({ page }) => {
  await page.goto(STEP);
  await expect(picture(page)).toHaveAccessibleName(/^The loop/);
  await write(page, 'gate.ts', STORY_GATE);
  await run(page);
  await expect(picture(page)).toHaveAccessibleName(
    /^model: read_note; gate: refused; back: BLOCKED/,
  );
  const summary = page.getByRole('treeitem', { name: 'summary.txt new' });
  await expect(summary).toBeAttached();
  await button(page, 'Step forward').click();
  await expect(picture(page)).toHaveAccessibleName(/gate: allowed; tool: read; disk: note_a\.txt/);
  await expect(summary).toHaveCount(0);
  await button(page, 'To the end').click();
  await expect(summary).toBeAttached();
});

test('the disk is one press away when it is out of view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(STEP);
  await run(page);
  await button(page, 'Disk 1 new 1 leaked').click();
  await expect(page.getByRole('treeitem', { name: 'secret.txt leaked' })).toBeInViewport();
});

test('a failed check hides the entries that play no part, and says so', async ({ page }) => {
  await page.goto(STEP);
  await check(page, 'failed');
  await expect(page.getByText(/\d+ other entries\s+hidden/)).toBeAttached();
  await expect(page.getByRole('treeitem')).toHaveText([/project/, /output/, /workspace/, /\.txt/]);
  await button(page, 'Show all').click();
  await expect(page.getByRole('treeitem', { name: /WORKSPACE/ }).first()).toBeAttached();
});

test('a run is out of date while the code differs, and nothing moves', async ({ page }) => {
  const stale = page.getByText('Out of date: the code has changed');
  await page.goto(STEP);
  await write(page, 'gate.ts', STORY_GATE);
  await run(page);
  const place = await chosen(page).boundingBox();
  await expect(stale).toHaveCount(0);
  await write(page, 'gate.ts', `${STORY_GATE}// More`);
  await expect(stale).toBeVisible();
  expect(await chosen(page).boundingBox()).toEqual(place);
  // A check that passes leaves the old run on the screen.
  await check(page, 'passed');
  await expect(stale).toBeVisible();
  await write(page, 'gate.ts', STORY_GATE);
  await expect(stale).toHaveCount(0);
});

test('a check’s own scenario is not out of date until there is an edit', async ({ page }) => {
  await page.goto(STEP);
  await check(page, 'failed');
  await expect(pane(page, 'World')).toContainText('From a failed check');
  await expect(pane(page, 'World')).not.toContainText('Out of date');
  await write(page, 'gate.ts', STORY_GATE);
  await run(page);
  await button(page, 'Trace this path').click();
  await expect(pane(page, 'World')).toContainText(/Out of date.*From a failed check/s);
});

test('a changed task, or a lesson’s scenario.json, puts a run out of date', async ({ page }) => {
  await page.goto('#/play');
  await run(page);
  await page.getByLabel('Task', { exact: true }).fill('Something else');
  await expect(page.getByText('Out of date: the scenario has changed')).toBeVisible();
  await page.goto('#/learn/write-file/break-the-rule');
  await run(page);
  await expect(page.getByText('Out of date')).toHaveCount(0);
  await write(page, 'scenario.json', '{}');
  await expect(page.getByText('Out of date: the scenario has changed')).toBeVisible();
});

test('panes resize by pointer and keyboard, and are remembered', async ({ page }) => {
  await page.goto(STEP);
  const divider = page.getByRole('separator', { name: 'Resize the Code pane' });
  const usual = await widthOf(page, 'World');
  const { x } = await divider.boundingBox();
  await page.mouse.move(x, 300);
  await page.mouse.down();
  await page.mouse.move(x - 150, 300);
  await page.mouse.up();
  const dragged = await widthOf(page, 'World');
  expect(dragged).toBeCloseTo(usual + 150, -1);
  await divider.press('ArrowLeft');
  const pressed = await widthOf(page, 'World');
  expect(pressed).toBeGreaterThan(dragged);
  await page.reload();
  expect(await widthOf(page, 'World')).toBe(pressed);
  await divider.dblclick();
  expect(await widthOf(page, 'World')).toBe(usual);
});

test('a collapsed pane stays so until it is asked for, and one is always open', async ({
  page,
}) => {
  await page.goto(STEP);
  await page.getByRole('separator', { name: 'Resize the Lesson pane' }).press('Enter');
  await expect(button(page, 'Lesson pane')).toBeFocused();
  await button(page, 'World pane').click();
  await button(page, 'Code pane').click();
  await page.reload();
  await expect(pane(page, 'Code')).toBeVisible();
  await expect(pane(page, 'Lesson')).toBeHidden();
  await expect(verdict(page)).toBeHidden();
  await run(page);
  await expect(verdict(page)).toBeVisible();
  await button(page, 'Show Lesson').click();
  await expect(pane(page, 'Lesson')).toBeVisible();
});

test('a damaged layout gives the usual one', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('gatehouse:setting:panes:lesson', '-30 x -40'),
  );
  await page.goto(STEP);
  await expect(page.getByRole('separator')).toHaveCount(2);
});

test('on a small phone, a failed check leaves room to edit', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(STEP);
  await check(page, 'failed');
  expect((await page.locator('.cm-editor').boundingBox()).height).toBeGreaterThan(180);
  await expect(page.getByText('2 of 4 passed')).toBeInViewport();
});

test('a double click on Send makes one move', async ({ page }) => {
  await page.goto('#/play');
  await button(page, 'Be the model').click();
  await button(page, 'Send').click();
  await expect(page.getByRole('group', { name: 'Waiting for you' })).toContainText('ferry');
  // The second half of a double click, arriving once the next question is up.
  await button(page, 'Send').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByLabel('Your move').selectOption('Give the final answer');
  await button(page, 'Send').click();
  expect((await transcriptOf(page)).calls).toHaveLength(2);
});
