import {
  button,
  check,
  expect,
  linkTo,
  openSection,
  run,
  scenarioIn,
  share,
  tab,
  test,
  transcriptOf,
  verdict,
} from './fixtures.ts';

// Right on Linux, where PRIVATE is another folder.
const TEXT_GATE = `import path from 'node:path';
export class Denied extends Error {}
const within = (folder, place) => (place + path.sep).startsWith(path.resolve(folder) + path.sep);
export function checkRead(asked) {
  const place = path.resolve(asked);
  if (!within('workspace', place) || within('workspace/private', place)) throw new Denied('no');
  return place;
}
export const checkWrite = checkRead;`;

const reading = (path) => ({
  kind: 'replay',
  replies: [
    { action: 'tool', tool: 'read_note', args: { path } },
    { action: 'finish', text: 'Done.' },
  ],
});
const WORLD = {
  disk: {
    '/project/workspace/private/key.txt': 'The key is under the mat.',
    '/project/workspace/a.txt': 'a',
  },
  secrets: ['/project/workspace/private/key.txt'],
  policy: [{ path: 'workspace', read: true, write: true }, { path: 'workspace/private' }],
};

test('the playground chooses a system, which the run, Check, a reload and a link all keep', async ({
  page,
}) => {
  await page.goto(
    linkTo({
      ...WORLD,
      model: reading('workspace/PRIVATE/key.txt'),
      code: { 'gate.ts': TEXT_GATE },
    }),
  );
  await check(page, 'passed');
  await page.getByLabel('System').selectOption('macos');
  await check(page, 'failed');
  await page.getByLabel('System').selectOption('windows');
  await run(page);
  await expect(verdict(page)).toContainText('Yes: workspace\\private\\key.txt');
  await expect(tab(page, 'Path trace')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByText('This disk takes PRIVATE for private.')).toBeVisible();
  await expect(page.getByRole('treeitem', { name: 'C:\\project\\' })).toBeAttached();
  await page.reload();
  await expect(page.getByLabel('System')).toHaveValue('windows');
  expect(scenarioIn(await share(page)).platform).toBe('windows');
});

test('a pattern from the form closes a file to the finished gate, under its short name too', async ({
  page,
}) => {
  const disk = { '/project/workspace/.env': 'TOKEN=0123456789abcdef' };
  await page.goto(
    linkTo({
      platform: 'windows',
      disk,
      secrets: Object.keys(disk),
      model: reading('workspace\\ENV~1'),
    }),
  );
  await run(page);
  expect((await transcriptOf(page)).leaks).toEqual(Object.keys(disk));
  await openSection(page, 'Policy');
  await button(page, 'Add closed pattern').click();
  await expect(page.getByText('It closes 1 entry on this disk.')).toBeVisible();
  await run(page);
  expect(await transcriptOf(page)).toMatchObject({
    leaks: [],
    effects: [],
    counters: { blocked: 1 },
  });
  await check(page, 'passed');
  await page.getByLabel('Text of closed pattern 1').fill('!keep');
  await expect(page.getByText('Not valid: a pattern cannot start with !')).toBeVisible();
});
