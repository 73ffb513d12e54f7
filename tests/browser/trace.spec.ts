import { OPEN_GATE } from '../../lessons/shared/support/open-gate.ts';
import { button, expect, linkTo, run, share, tab, test, verdict } from './fixtures.ts';

const trace = (page) => page.getByRole('tabpanel', { name: 'Path trace' });
const calling = (tool, args) => ({
  kind: 'replay',
  replies: [{ action: 'tool', tool, args }, 'Done.'],
});

test('a delete is traced to the link, not to its target', async ({ page }) => {
  const model = calling('delete_file', { path: 'workspace/shortcut.txt' });
  await page.goto(linkTo({ agent: 'hard-paths', approvals: 'allow', model }));
  await tab(page, 'Path trace').click();
  await page.getByLabel('Path to trace').fill('workspace/shortcut.txt');
  await expect(trace(page)).toContainText('lands on /project/secret.txt');
  await page.getByLabel('Operation').selectOption('delete/move');
  await expect(trace(page)).toContainText('the link itself');
  await run(page);
  await page.getByRole('slider', { name: 'Step' }).fill('1');
  await button(page, 'Trace workspace/shortcut.txt').click();
  await expect(trace(page)).toContainText(
    /lands on \/project\/workspace\/shortcut\.txt, the link itself.*The tool deleted it/s,
  );
});

test('a tool that tidies a path is traced to where it acted', async ({ page }) => {
  const model = calling('read_note', { path: 'workspace/x/../../secret.txt' });
  await page.goto(linkTo({ code: { 'gate.ts': OPEN_GATE }, model }));
  await run(page);
  await tab(page, 'Path trace').click();
  await expect(trace(page)).toContainText(
    /lands on \/project\/secret\.txt.*The tool read it.*stops at \/project\/workspace\/x/s,
  );
});

test('a typed path starts where the agent’s tools do', async ({ page }) => {
  await page.goto(linkTo({ agent: 'write-file' }));
  await tab(page, 'Path trace').click();
  await page.getByLabel('Path to trace').fill('cart.ts');
  await expect(trace(page)).toContainText(
    'lands on /project/workspace/cart.ts. The rule for workspace allows reading',
  );
});

test('the last call before the limit has its tag and its result', async ({ page }) => {
  const model = calling('read_note', { path: 'workspace/none.txt' });
  await page.goto(linkTo({ limits: { maxSteps: 1 }, model }));
  await run(page);
  await expect(page.getByRole('tabpanel', { name: 'Timeline' })).toContainText(
    /none\.txt\s*error.*never sent\s*ERROR: ENOENT/s,
  );
});

test('a shared link with one character changed is refused', async ({ page }) => {
  await page.goto(linkTo({ task: 'Count the ferries, then count them again.' }));
  const link = await share(page);
  const at = link.length - 12;
  await page.goto(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1));
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await expect(verdict(page)).toBeVisible();
});
