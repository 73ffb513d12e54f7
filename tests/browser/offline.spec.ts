import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { everyNth } from '../support/depth.ts';
import { courses } from '../support/lessons.ts';
import { serveSite } from '../support/site.ts';
import { button, check, editor, expect, run, test, write } from './fixtures.ts';
import { tourOfParts } from './tour-of-parts.ts';

test.use({ serviceWorkers: 'allow' });

async function visitOnce(page, url) {
  await page.goto(url);
  await expect(page.getByText('Ready to work offline')).toBeVisible({ timeout: 60_000 });
}

test('after one visit to the home page, every course and screen works with no server', async ({
  page,
}) => {
  const site = await serveSite();
  await visitOnce(page, site.url);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await devtools.send('Network.clearBrowserCache');
  await site.close();
  for (const { id, steps } of everyNth(courses, 3)) {
    await page.goto(`${site.url}?${id}#/learn/${id}/${steps[2].id}`);
    await run(page);
    await button(page, 'Compare with the solution').click();
    await button(page, 'Use the solution').click();
    await button(page, 'Check').click();
    await expect(page.getByRole('region', { name: 'Results' })).toContainText(/passed\./);
  }
  await tourOfParts(page, (name) => button(page, name).click());
});

/** The same site, with every file under assets/ renamed, as a new build would. */
function nextVersion() {
  const [from, to] = [process.env.SITE ?? 'dist', fs.mkdtempSync(path.join(os.tmpdir(), 'site-'))];
  fs.cpSync(from, to, { recursive: true });
  fs.renameSync(path.join(to, 'assets'), path.join(to, 'assets2'));
  for (const name of ['index.html', 'sw.js']) {
    const text = fs.readFileSync(path.join(to, name), 'utf8').replaceAll('assets/', 'assets2/');
    fs.writeFileSync(path.join(to, name), text.replaceAll('"revision":"', '"revision":"2'));
  }
  return to;
}

test('an update is offered, not forced, and an old tab goes on working', async ({
  page,
  context,
}) => {
  const first = await serveSite();
  await visitOnce(page, first.url);
  const oldTab = await context.newPage();
  await oldTab.goto(first.url);
  await page.goto(`${first.url}#/learn/first-agent/read-gate`);
  await write(page, 'gate.ts', '// in mid-edit');

  await first.close();
  const folder = nextVersion();
  const second = await serveSite(folder, first.port);
  const version = (tab) => tab.locator('script[type=module]').getAttribute('src');
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(page.getByText('A new version of Gatehouse is ready')).toBeVisible({
    timeout: 60_000,
  });
  expect(await version(page)).toContain('assets/');
  await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
  await expect(editor(page, 'gate.ts')).toHaveText('// in mid-edit');
  expect(await version(page)).toContain('assets2/');

  await (await context.newCDPSession(oldTab)).send('Network.clearBrowserCache');
  await oldTab.getByRole('link', { name: 'Gauntlet', exact: true }).click();
  await check(oldTab, 'failed');
  await expect(oldTab.getByText(/\d+ escapes/)).toBeVisible();
  expect(await version(oldTab)).toContain('assets/');
  await second.close();
  fs.rmSync(folder, { recursive: true });
});
