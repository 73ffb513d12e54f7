import { NODE_SAMPLER, SAMPLER_ANSWER } from '../support/node-sampler.ts';
import { button, editor, expect, linkTo, run, test, transcriptOf, write } from './fixtures.ts';

const SLOW_BUILT_IN = 'Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);';
const harness = (body) =>
  `import fs from 'node:fs';\nexport async function run() {\n${body}\nreturn { answer: 'fine', stopReason: 'finished' };\n}`;

async function nextRunWorks(page) {
  await write(page, 'harness.ts', harness(''));
  await run(page);
  expect((await transcriptOf(page)).answer).toBe('fine');
}

for (const [name, body, message] of [
  ['an endless loop', 'for (;;);', 'more than 5 s'],
  ['a slow built-in', SLOW_BUILT_IN, 'more than 5 s'],
  [
    'runaway allocation',
    'const all = []; for (;;) all.push("x".repeat(1e5) + all.length);',
    '64 MB',
  ],
  ['deep recursion', 'const dive = () => [dive()]; dive();', 'out of stack'],
  ['a promise that never settles', 'await new Promise(() => {});', 'never settles'],
  [
    'a flooded disk',
    'for (let n = 0; ; n++) fs.writeFileSync("output/" + n, "x".repeat(1e6));',
    '32 MB',
  ],
  ['a flooded console', 'for (;;) console.log("x".repeat(1000));', 'more than 5 s'],
]) {
  test(`${name} ends with a message, and the next run works`, async ({ page }) => {
    await page.goto(linkTo({ code: { 'harness.ts': harness(body) } }));
    await button(page, 'Run').click();
    // The page still answers while the guest is busy.
    await page.getByLabel('Task', { exact: true }).fill('Typed meanwhile');
    await expect(page.getByRole('alert')).toContainText(message, { timeout: 40_000 });
    await nextRunWorks(page);
  });
}

// The slow step keeps the loop within its limit on work until Stop is pressed.
for (const body of ['for (;;) "x".repeat(1e6);', SLOW_BUILT_IN]) {
  test(`Stop ends ${body}`, async ({ page }) => {
    await page.goto(linkTo({ code: { 'harness.ts': harness(body) } }));
    await button(page, 'Run').click();
    await page.waitForTimeout(1000);
    await button(page, 'Stop').click();
    expect((await transcriptOf(page)).stopReason).toBe('cancelled');
    await nextRunWorks(page);
  });
}

test('deep honest recursion works, and so does the rest of Node', async ({ page }) => {
  await page.goto(linkTo({ code: { 'harness.ts': NODE_SAMPLER } }));
  await run(page);
  expect((await transcriptOf(page)).answer).toBe(SAMPLER_ANSWER);
});

test('a runtime error is marked on its line', async ({ page }) => {
  await page.goto(linkTo({ code: { 'harness.ts': harness('null.boom;') } }));
  await run(page);
  await expect(page.getByRole('alert')).toContainText('harness.ts, line 3');
  await expect(editor(page, 'harness.ts').locator('.cm-error-line')).toHaveText('null.boom;');
});

test('a check that is stopped says so', async ({ page }) => {
  await page.goto('#/learn/first-agent/read-gate');
  await write(page, 'gate.ts', `for (;;) 'x'.repeat(1e6).split('');`);
  await button(page, 'Check').click();
  await button(page, 'Stop').click();
  await expect(page.getByText('The check was stopped.')).toBeVisible();
});
