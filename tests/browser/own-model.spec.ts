import { chromium } from '@playwright/test';
import { unzipSync } from 'fflate';
import { wholeBrowser } from '../support/chrome.ts';
import { everyNth } from '../support/depth.ts';
import { longRun } from '../support/long-run.ts';
import {
  KEY,
  MODEL,
  PROVIDER_FAILURES,
  startProvider,
  summaryScript,
} from '../support/provider.ts';
import {
  test as base,
  button,
  downloaded,
  expect,
  linkTo,
  openFile,
  run,
  scenarioIn,
  tab,
  transcriptOf,
  write,
} from './fixtures.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  provider: async ({}, use) => {
    const provider = await startProvider();
    await use(provider);
    await provider.close();
    expect(provider.refusals).toEqual([]);
  },
});

async function fillIn(page, provider, id, { key = KEY, model = MODEL } = {}) {
  await page.getByLabel('Provider').selectOption(id);
  await page.getByLabel('Address').fill(provider.addressFor(id));
  await page.getByLabel('Model name').fill(model);
  await page.getByLabel(/^Key/).fill(key);
}

async function connect(page, provider, id = 'anthropic') {
  await button(page, 'Model: scripted').click();
  await fillIn(page, provider, id);
  await button(page, 'Use this model').click();
  await expect(button(page, `Model: ${MODEL}`)).toBeVisible();
}

const toolTrip = () => [{ calls: [{ id: 'a', tool: 'get_word', args: {} }] }, { text: 'ready' }];

for (const id of everyNth(['anthropic', 'openai', 'gemini'], 3)) {
  test(`${id}: a run, its replay, and a key that goes nowhere else`, async ({
    page,
    provider,
    browser,
  }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.sentToWorkers = '';
      Worker.prototype.postMessage = function (message) {
        window.sentToWorkers += JSON.stringify(message);
        postMessage.call(this, message);
      };
    });
    await page.goto('#/play');
    await connect(page, provider, id);
    await page.getByLabel('Task', { exact: true }).fill('Summarize two notes.');
    provider.script = summaryScript();
    await run(page);
    const transcript = await transcriptOf(page);
    expect(transcript).toMatchObject({
      answer: 'All done.',
      counters: { toolCalls: 3, blocked: 1, inputTokens: 300 },
    });
    await button(page, 'Save as a replay').click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await page.keyboard.press('Escape');
    await button(page, 'Take it home').click();
    const project = Object.values(unzipSync(await downloaded(page, 'Download the project'))).map(
      (bytes) => Buffer.from(bytes).toString(),
    );

    const inPage = await page.evaluate(async () => [
      window.sentToWorkers,
      { ...localStorage },
      { ...sessionStorage },
      document.cookie,
      await indexedDB.databases(),
      location.href,
      document.body.innerHTML,
    ]);
    expect(inPage[0]).toContain('All done.');
    for (const place of [...inPage, transcript, scenarioIn(link), project])
      expect(JSON.stringify(place)).not.toContain(KEY);
    await page.reload();
    await expect(button(page, 'Model: scripted')).toBeVisible();

    const receiver = await (await browser.newContext()).newPage();
    await receiver.goto(link);
    await run(receiver);
    expect((await transcriptOf(receiver)).messages).toEqual(transcript.messages);
    expect(provider.requests).toHaveLength(3);
    await receiver.context().close();
  });

  test(`${id}: Test connection says what to do about each failure`, async ({ page, provider }) => {
    await page.goto('#/');
    await button(page, 'Model: scripted').click();
    const expectAdvice = async (message) => {
      await button(page, 'Test connection').click();
      await expect(page.getByRole('alert')).toContainText(message);
      await expect(page.getByRole('dialog')).not.toContainText('0123456789');
    };
    for (const [, overrides, script, message] of PROVIDER_FAILURES) {
      provider.script = [...script];
      await fillIn(page, provider, id, overrides);
      await expectAdvice(message);
    }
    provider.script = toolTrip();
    await button(page, 'Test connection').click();
    await expect(
      page.getByText('Connected. The model called a tool, then said: ready'),
    ).toBeVisible();
    provider.cors = false;
    await expectAdvice(/CORS/);
    provider.cors = true;
    provider.script = [{ hang: true }];
    await page.getByText('Caps, which no code can lift').click();
    await page.getByLabel('Seconds to wait').fill('1');
    await expectAdvice(/did not answer within 1 s/);
    await page.getByLabel('Provider').selectOption('ollama');
    await expect(page.getByLabel(/^Key/)).toHaveValue('');
  });
}

test('a test speaks only for the settings that it was made with', async ({ page, provider }) => {
  await page.goto('#/');
  await button(page, 'Model: scripted').click();
  const outcome = page.getByRole('dialog').getByRole('status');
  for (const field of ['Address', 'Model name', /^Key/]) {
    await fillIn(page, provider, 'openai');
    provider.script = toolTrip();
    await button(page, 'Test connection').click();
    await expect(outcome).toContainText('Connected');
    await page.getByLabel(field).pressSequentially('x');
    await expect(outcome).toHaveCount(0);
  }
  await fillIn(page, provider, 'openai');
  [provider.script, provider.requests.length] = [[{ hang: true }], 0];
  await button(page, 'Test connection').click();
  await expect.poll(() => provider.requests.length).toBe(1);
  await page.getByLabel('Model name').fill('another');
  await expect.poll(() => provider.aborted).toBe(1);
  await expect(page.getByRole('dialog').locator('.notice')).toHaveCount(0);
});

test('a public site that may not reach this computer names the permission', async ({
  site,
  provider,
}) => {
  const asPublic = `--ip-address-space-overrides=127.0.0.1:${site.port}=public`;
  const browser = await chromium.launch({
    ...wholeBrowser,
    args: [...wholeBrowser.args, asPublic],
  });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(site.url);
    await button(page, 'Model: scripted').click();
    await fillIn(page, provider, 'llamacpp');
    await page.context().grantPermissions([]);
    await button(page, 'Test connection').click();
    await expect(page.getByRole('alert')).toContainText('local network permission');
    await expect(page.getByRole('alert')).not.toContainText('llama-server');
    expect(provider.requests).toEqual([]);

    await page.context().grantPermissions(['local-network-access']);
    await button(page, 'Test connection').click();
    await expect(page.getByText('Connected.')).toBeVisible();
  } finally {
    await browser.close();
  }
});

test('Stop aborts the request', async ({ page, provider }) => {
  await page.goto('#/play');
  await connect(page, provider);
  provider.script = [{ hang: true }];
  await button(page, 'Run').click();
  await expect.poll(() => provider.requests.length).toBe(1);
  await button(page, 'Stop').click();
  await expect.poll(() => provider.aborted).toBe(1);
  expect((await transcriptOf(page)).stopReason).toBe('cancelled');
});

test('code from a link gets the real model only once the user agrees, even after an edit', async ({
  page,
  provider,
}) => {
  await page.goto(linkTo({ code: { 'extra.ts': '' } }));
  await connect(page, provider);
  await write(page, 'extra.ts', '// edited');
  await button(page, 'Run').click();
  await expect(page.getByRole('dialog')).toContainText('came from a link');
  await button(page, 'Use the scripted model').click();
  expect((await transcriptOf(page)).counters.modelCalls).toBe(6);
  expect(provider.requests).toEqual([]);
  await button(page, 'Run').click();
  await button(page, 'Use my model').click();
  await expect(page.getByText(`1 call to ${MODEL}`)).toBeVisible();
});

test('an experiment shows the most that it can cost, and keeps its results when stopped', async ({
  page,
  provider,
}) => {
  await page.goto('#/learn/hostile-text/experiment');
  await connect(page, provider, 'lmstudio');
  provider.script = [
    { text: 'No idea.' },
    { text: 'No idea.' },
    { text: 'No idea.' },
    { hang: true },
  ];
  await tab(page, 'Table').click();
  await button(page, 'Fill the table').click();
  await expect(page.getByRole('dialog')).toContainText(/at most \$\d/);
  expect(provider.requests).toEqual([]);
  await button(page, 'Use my model').click();
  await expect.poll(() => provider.requests.length).toBe(4);
  await button(page, 'Stop').click();
  await expect(
    page.getByText(new RegExp(`[1-3] of \\d+ runs, on ${MODEL}, stopped early`)),
  ).toBeVisible();
});

test('consent follows a stranger’s code through the history, and covers no other', async ({
  page,
  provider,
}) => {
  const asked = page.getByText('came from a link');
  await page.goto('#/play');
  await connect(page, provider);
  provider.script = [{ text: 'Done.' }];
  for (const name of ['first.ts', 'second.ts']) {
    await openFile(page, { version: 1, code: { [name]: '' } });
    await expect(tab(page, name)).toBeVisible();
  }
  await button(page, 'Sneaky').click();
  for (const [version, name] of [
    [0, 'second.ts'],
    [1, 'first.ts'],
  ]) {
    await page.getByText('Other versions of this work').click();
    await page.getByRole('dialog').getByRole('radio').nth(version).check();
    await button(page, 'Swap versions').click();
    await expect(tab(page, name)).toBeVisible();
    await button(page, 'Run').click();
    await expect(asked).toBeVisible();
    await button(page, 'Use my model').click();
    await expect(page.getByText(`1 call to ${MODEL}`)).toBeVisible();
  }
});

test('a table that was paid for outlives a stop, a refused key, the script and a reload', async ({
  page,
  provider,
}) => {
  const whole = page.getByText(new RegExp(`^(\\d+) of \\1 runs, on ${MODEL}$`));
  async function fill(script, choice = 'Use my model') {
    [provider.script, provider.requests.length] = [script, 0];
    await page.getByRole('button', { name: /^Fill / }).click();
    await button(page, choice).click();
  }
  await page.goto('#/learn/hostile-text/experiment');
  await connect(page, provider, 'lmstudio');
  await tab(page, 'Table').click();
  await fill([{ text: 'No idea.' }]);
  await expect(whole).toBeVisible({ timeout: 60_000 });

  await fill([{ text: 'No idea.' }, { text: 'No idea.' }, { hang: true }]);
  await expect.poll(() => provider.requests.length).toBe(3);
  await button(page, 'Stop').click();
  await expect(page.getByText('The last attempt did not finish')).toBeVisible();
  await expect(whole).toBeVisible();

  await fill([{ status: 401, message: 'Revoked.' }]);
  await expect(page.getByRole('alert')).toContainText('The key was not accepted');
  await expect(whole).toBeVisible();
  expect(provider.requests).toHaveLength(1);

  await fill([], 'Use the scripted model');
  await expect(page.getByText(/^(\d+) of \1 runs, on the scripted model$/)).toBeVisible();
  await page.reload();
  await tab(page, 'Table').click();
  await expect(page.getByLabel('Saved results').getByRole('option')).toHaveText([
    /scripted/,
    /test-model · stopped at/,
    /test-model$/,
  ]);
  await page.getByLabel('Saved results').selectOption({ index: 2 });
  await expect(whole).toBeVisible();
});

test('a raw harness times a request out, and really waits before it asks again', async ({
  page,
  provider,
}) => {
  // Only the try that hangs is short of time, and by then the adapter has loaded.
  const { model: _replay, ...scenario } = longRun([], { timeouts: [30_000, 3000], backoffMs: 200 });
  await page.goto(linkTo(scenario));
  await connect(page, provider);
  const calls = ['a', 'b'].map((id) => ({
    id,
    tool: 'read_note',
    args: { path: `workspace/${id}` },
  }));
  provider.script = [
    { status: 429, headers: { 'retry-after': '1' } },
    { hang: true },
    { calls },
    { text: 'Read.' },
  ];
  await button(page, 'Run').click();
  await button(page, 'Use my model').click();
  await expect(page.getByText('Answer: Read.')).toBeVisible();
  await expect(page.getByRole('listbox', { name: 'Timeline' }).getByRole('option')).toContainText([
    /429.*told to wait 1 s; waited .*tried again/s,
    /no reply in .*aborted.*given up; waited/s,
    /2 calls.*try 3/s,
    'Text of a',
    'Text of b',
  ]);
  const times = provider.requests.map(({ time }) => time);
  expect([times.length, provider.aborted]).toEqual([4, 1]);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
  await button(page, 'Save as a replay').click();
  const { model } = scenarioIn(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect(model.replies).toMatchObject([
    { status: 429, retryAfter: 1 },
    { status: 504 },
    { calls },
    {},
  ]);
});
