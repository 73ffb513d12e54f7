import { button, check, expect, expectCheck, test, write } from './fixtures.ts';

test.use({ serviceWorkers: 'block' });

const results = (page) => page.getByRole('region', { name: 'Results' });
const isEngine = (worker) => worker.url().startsWith('blob:');
const engines = (page) => page.workers().filter(isEngine).length;
const withCores = (page, value) =>
  page.addInitScript(
    `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${value} })`,
  );

test('there is a worker for each core until the page is left, and any number give one report', async ({
  context,
}) => {
  const reports = [];
  for (const cores of [1, 3]) {
    const page = await context.newPage();
    await withCores(page, cores);
    await page.goto('#/gauntlet');
    await expect.poll(() => engines(page)).toBe(cores);
    await page.getByLabel('Seed').fill('42');
    await button(page, 'Check').click();
    await expect(page.locator('[data-check]')).toHaveAttribute('data-check', 'failed', {
      timeout: 60_000,
    });
    reports.push(await results(page).textContent());
    await page.evaluate(`location.hash = '#/play'`);
    await expect.poll(() => engines(page)).toBe(1);
    await page.close();
  }
  expect(reports[0]).toContain('Escapes');
  expect(reports[1]).toBe(reports[0]);
});

test('the language service is ended for a run, and marks its errors afterwards', async ({
  page,
}) => {
  const services = () => page.workers().filter((worker) => !isEngine(worker)).length;
  await page.goto('#/gauntlet');
  // Its first question is kept from it, so that it is surely still starting when Check is pressed.
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const isQuestion = message.type === 'APPLY';
      if (isQuestion) window.questions = (window.questions ?? 0) + 1;
      if (!isQuestion || window.questions > 1) post.call(this, message, ...rest);
    };
  }`);
  await write(
    page,
    'gate.ts',
    `const wrong: number = 'text';
export const checkRead = (asked: string) => { for (let n = 0; n < 1e6; n++); return asked; };
export const checkWrite = checkRead;`,
  );
  await expect.poll(services).toBe(1);
  await button(page, 'Check').click();
  await expect(results(page)).toContainText('Escapes');
  await expect.poll(services).toBe(0);
  await expectCheck(page, 'running');
  await button(page, 'Stop').click();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('wrong', { timeout: 60_000 });
});

test('a worker that cannot load is explained, and the next Check tries again', async ({
  context,
}) => {
  const page = await context.newPage();
  await withCores(page, 2);
  await context.route(/assets\/gauntlet-jobs-/, (route) => route.abort());
  await page.goto('#/gauntlet');
  await check(page, 'failed');
  await expect(results(page)).toContainText('The sandbox could not be loaded');
  await context.unroute(/assets\/gauntlet-jobs-/);
  await button(page, 'Check').click();
  await expect(results(page)).toContainText('Escapes');
});
