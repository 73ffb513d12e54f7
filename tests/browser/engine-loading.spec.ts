import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, check, expect, run, test } from './fixtures.ts';

const assets = join(process.env.SITE ?? 'dist', 'assets');
const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
const textOf = (name) => readFileSync(join(assets, name), 'utf8');
const checksFile = scripts.find((name) =>
  textOf(name).includes('Reads inside the workspace still work'),
);

test.use({ serviceWorkers: 'block' });

test('no script imports a worker’s entry, which WebKit would run a second time', () => {
  expect(scripts.filter((name) => name.startsWith('worker-'))).toHaveLength(2);
  const importsEntry = (name) => /(from|import)\s*\(?["'`]\.\/worker-/.test(textOf(name));
  expect(scripts.filter(importsEntry)).toEqual([]);
});

test('the page’s security policy covers the engine’s worker', async ({ context, site }) => {
  // The same server by another name is another origin.
  const foreign = site.url.replace('127.0.0.1', 'classroom.test') + 'foreign.js';
  await context.route(foreign, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      headers: { 'access-control-allow-origin': '*' },
      body: '',
    }),
  );
  // Added to the worker's own script, since code from the debugger may always use eval.
  const probe = `;const ran = async (code) => { try { await code(); return true; } catch { return false; } };
    self.probed = Promise.all([ran(() => new Function('')), ran(() => import('${foreign}'))]);`;
  await context.route(/assets\/worker-/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n${probe}` });
  });
  const page = await context.newPage();
  const started = page.waitForEvent('worker');
  await page.goto('#/learn/first-agent/read-gate');
  await check(page, 'failed');
  expect(await (await started).evaluate(() => self.probed)).toEqual([false, false]);
});

const PARTS = {
  'the worker': /assets\/worker-/,
  'the engine': /assets\/engine-/,
  QuickJS: /\.wasm$/,
  'the checks': `**/${checksFile}`,
};

for (const [part, address] of Object.entries(PARTS)) {
  test(`a failed download of ${part} is explained, and the next Check tries again`, async ({
    context,
  }) => {
    // Not the fixture's page, which allows no error in the console.
    const page = await context.newPage();
    await context.route(address, (route) => route.abort());
    await page.goto('#/learn/first-agent/read-gate');
    await check(page, 'failed');
    const results = page.getByRole('region', { name: 'Results' });
    await expect(results).toContainText('The sandbox could not be loaded. Check the connection');

    await context.unroute(address);
    await button(page, 'Check').click();
    await expect(results).toContainText('2 of 4 passed');
    await expect(page.getByRole('status', { name: 'Verdict' })).toBeVisible();
    await run(page);
  });
}

test('a browser with WebAssembly switched off is told so', async ({ context }) => {
  const page = await context.newPage();
  await page.addInitScript('delete globalThis.WebAssembly');
  await context.route(PARTS['the worker'], async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `delete globalThis.WebAssembly;${await response.text()}`,
    });
  });
  await page.goto('#/learn/first-agent/read-gate');
  await expect(page.getByRole('region', { name: 'World' })).toContainText('needs WebAssembly');
});
