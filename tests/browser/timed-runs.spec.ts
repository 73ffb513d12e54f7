import { batch, failure, finish } from '../../src/checks/replies.ts';
import { EVENTFUL, longRun, read } from '../support/long-run.ts';
import {
  button,
  expect,
  linkTo,
  openSection,
  run,
  scenarioIn,
  share,
  tab,
  test,
  transcriptOf,
  write,
} from './fixtures.ts';

const timeline = (page) => page.getByRole('listbox', { name: 'Timeline' });
const chosen = (page) => timeline(page).getByRole('option', { selected: true });
const field = (page, label) => page.getByLabel(label, { exact: true });

test('the keyboard goes through every row of an eventful run', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(linkTo(EVENTFUL));
  await run(page);
  await expect(chosen(page)).toBeInViewport({ ratio: 0.95 });
  await expect(page.getByText('Finished after 7 calls to a replay, 1 restart.')).toBeVisible();
  await expect(chosen(page)).toContainText('Killed');
  await timeline(page).press('Home');
  for (const words of [
    /1\s+429.*told to wait 2 s; waited 2 s, tried again/s,
    /no reply in 30 s\s+aborted\s+try 2.*given up; waited 1 s/s,
    /cut off/,
    /3 calls.*3 of 3 results, some ran together/s,
    /4\.1.*overlaps.*read\s+it.*Text of a/s,
    /4\.2.*error.*ENOENT/s,
    /4\.3.*wrote\s+it.*Added one/s,
    /5\s+write_summary.*no result sent/s,
    /Killed in mid-write.*workspace\/log\.txt/s,
    /Started again/,
    /5\.1.*wrote again.*Added two/s,
    /summary/,
    /History compacted.*kept 3, dropped 4, 1 new/s,
  ]) {
    await page.keyboard.press('ArrowDown');
    await expect(chosen(page)).toContainText(words);
  }
  await expect(page.getByRole('list', { name: 'Dropped' })).toContainText('Text of a');
  await expect(page.getByRole('list', { name: 'Kept' })).toContainText('Added two');
  await page.getByTitle('4.1: 4 s').click();
  await expect(page.getByText('It overlaps 4.2, 4.3.')).toBeVisible();
});

test('a thousand turns are drawn a part at a time', async ({ page }) => {
  const trips = Array.from({ length: 333 }, (_, at) => [
    failure(429, { retryAfter: at % 2 ? 0.01 : 7200 }),
    failure(503),
    batch(read('a', `a${at}`), read('b', `b${at}`)),
  ]);
  await page.goto(linkTo(longRun([...trips.flat(), finish()], { keep: 8 })));
  await run(page);
  await timeline(page).press('End');
  await expect(chosen(page)).toContainText(/1000\s+finish/);
  await expect(page.getByRole('img', { name: /^Time chart of steps 99\d to 1000/ })).toBeVisible();
  expect(await timeline(page).getByRole('option').count()).toBeLessThan(30);
});

test('the forms make faults, and keep those that JSON gave them', async ({ page }) => {
  const usage = { inputTokens: 1, outputTokens: 2 };
  const given = { ...batch(read('a', 'a')), text: 'Look.', usage, delayMs: 5, cutOff: true };
  await page.goto(linkTo({ agent: 'long-runs' }));
  await tab(page, 'Scenario JSON').click();
  const model = { kind: 'replay', replies: [given, finish()] };
  await write(page, 'Scenario JSON', JSON.stringify({ version: 1, agent: 'long-runs', model }));
  for (const title of ['Model', 'Interruptions', 'Limits']) await openSection(page, title);
  await button(page, 'Add call to reply 1').click();
  await field(page, 'Call id of call 2 of reply 1').fill('b');
  await field(page, 'Kind of reply 2').selectOption('error');
  await field(page, 'HTTP status, reply 2').fill('529');
  await field(page, 'Retry after (s), reply 2').pressSequentially('0.05');
  await page.getByText('Comes at once').click();
  await field(page, 'Delay (ms), reply 2').fill('250');
  await page.getByLabel('Strict').uncheck();
  await page.getByLabel('Context window').fill('900');
  await button(page, 'Add interruption').click();
  await page.getByLabel(/^Share of that write/).pressSequentially('0.5');

  await field(page, 'After effect, interruption 1').fill('');
  await expect(page.getByText(/expected afterEffect or atMs/)).toBeVisible();
  await page.reload();
  await openSection(page, 'Interruptions');
  await field(page, 'After effect, interruption 1').fill('3');

  expect(scenarioIn(await share(page))).toMatchObject({
    strict: false,
    limits: { contextTokens: 900 },
    interruptions: [{ kind: 'kill', afterEffect: 3, torn: 0.5, restart: true }],
    model: {
      replies: [
        { ...given, calls: [{ id: 'a' }, { id: 'b', tool: 'read_file' }] },
        failure(529, { retryAfter: 0.05, delayMs: 250 }),
      ],
    },
  });
});

test('a person can fail, be late, be cut off and send a batch, and the replay does the same', async ({
  page,
}) => {
  const box = page.getByRole('group', { name: 'Waiting for you' });
  const send = async (then) => {
    await button(page, 'Send').click();
    await expect(box).toContainText(then);
  };
  await page.goto(linkTo({ agent: 'long-runs' }));
  await button(page, 'Be the model').click();
  await page.getByLabel('Your move').selectOption('Fail with an error');
  await field(page, 'Retry after (s)').fill('7');
  await send('failed with 429. This one came 7 s later.');
  await page.getByLabel('Your move').selectOption('read_file');
  await box.getByText('Comes at once').click();
  await field(page, 'Delay (ms)').fill('3600000');
  await send('was given up after 2 min');
  await page.getByLabel('Cut off at the token limit').check();
  await send('Your reply was cut off');
  await button(page, 'Add a call to this reply').click();
  await field(page, 'path, call 2').fill('secret.txt');
  await send(/alder\.txt.*BLOCKED/s);
  await page.getByLabel('Your move').selectOption('Give the final answer');
  await field(page, 'text').fill('Enough.');
  await button(page, 'Send').click();
  await expect(box).toBeHidden();

  const typed = await transcriptOf(page);
  await button(page, 'Save as a replay').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(scenarioIn(link).model.replies).toMatchObject([
    failure(429, { retryAfter: 7 }),
    { tool: 'read_file', delayMs: 3_600_000 },
    { tool: 'read_file', cutOff: true },
    { action: 'tools', calls: [{}, { args: { path: 'secret.txt' } }] },
    finish('Enough.'),
  ]);
  await page.goto(link);
  await run(page);
  expect((await transcriptOf(page)).messages).toEqual(typed.messages);
});

test('a request that the harness withdraws leaves no prompt, and keeps its place in the replay', async ({
  page,
}) => {
  const harness = `import { askModel } from './host.ts';
    export async function run(content) {
      const ask = (signal) => askModel([{ role: 'user', content }], [], { raw: true, signal });
      const regret = new AbortController();
      const first = ask(regret.signal).catch(() => {});
      regret.abort();
      await first;
      return { answer: await ask(), stopReason: 'finished' };
    }`;
  await page.goto(linkTo({ code: { 'harness.ts': harness } }));
  await button(page, 'Be the model').click();
  await expect(page.getByText('The last request was given up')).toBeVisible();
  await page.getByLabel('Your move').selectOption('Send raw text');
  await field(page, 'text').fill('Second');
  await button(page, 'Send').click();
  await button(page, 'Save as a replay').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await run(page);
  await expect(page.getByText('Answer: Second')).toBeVisible();
});
