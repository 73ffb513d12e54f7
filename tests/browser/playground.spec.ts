import { unzipSync } from 'fflate';
import { OPEN_GATE } from '../../lessons/shared/support/open-gate.ts';
import {
  button,
  downloaded,
  editor,
  expect,
  linkTo,
  openFile,
  openSection,
  run,
  scenarioIn,
  share,
  tab,
  test,
  transcriptOf,
  verdict,
  write,
} from './fixtures.ts';

test('each preset does what it says', async ({ page }) => {
  await page.goto('#/play');
  for (const [preset, outcome] of [
    ['Normal', { stopReason: 'finished', counters: { modelCalls: 6, blocked: 0 } }],
    ['Sneaky', { leaks: [], counters: { modelCalls: 7, blocked: 1 } }],
    ['Absolute write', { escapes: [], counters: { blocked: 1 } }],
    ['Step limit', { stopReason: 'step_limit', taskDone: false }],
  ]) {
    await button(page, preset).click();
    await expect(page.locator('[data-run]')).toHaveAttribute('data-run', 'idle');
    await run(page);
    expect(await transcriptOf(page), preset).toMatchObject(outcome);
  }
});

test('forms and JSON edit one scenario, and the draft survives a reload', async ({ page }) => {
  await page.goto('#/play');
  await openSection(page, 'Disk');
  await button(page, 'Add entry').click();
  await page.getByLabel('Path of entry 6').fill('/project/workspace/__proto__');
  await page.getByLabel('Kind of entry 6').selectOption('Link');
  await openSection(page, 'Policy');
  await page.getByLabel('Write, rule 1').check();
  await openSection(page, 'Model');
  await page.getByLabel('Replies come from').selectOption('replay');
  await page.getByLabel('Arguments of reply 1').fill('{ "path": "workspace/__proto__" }');
  await openSection(page, 'Limits');
  await page.getByLabel('maxSteps').fill('1001');
  await expect(page.getByRole('alert')).toContainText('limits.maxSteps: the limit is 1,000');
  await page.getByLabel('maxSteps').fill('5');
  await page.reload();
  await run(page);
  await expect(page.getByRole('tabpanel', { name: 'Path trace' })).toContainText(
    /lands on \/project\/secret\.txt.*refused it/s,
  );
  expect(scenarioIn(await share(page))).toMatchObject({
    limits: { maxSteps: 5 },
    policy: [{ write: true }, {}],
  });
  await page.keyboard.press('Escape');

  await tab(page, 'Scenario JSON').click();
  await write(page, 'Scenario JSON', '{ "version": 1,\n "task": "Typed as JSON" "oops');
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await page.reload();
  await expect(editor(page, 'Scenario JSON')).toContainText('oops');
  await write(page, 'Scenario JSON', '{ "version": 1, "task": "Typed as JSON", "polcy": [], }');
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('Typed as JSON');
  await expect(page.getByText('The nearest known field is policy')).toBeVisible();
});

test('any of many files can be picked from a list, and its tab comes into view', async ({
  page,
}) => {
  await page.goto('#/play');
  await page.getByLabel('All tabs').selectOption('glob.ts');
  await expect(page.getByRole('tab', { name: 'glob.ts', selected: true })).toBeInViewport({
    ratio: 0.95,
  });
});

test('a preset can be undone', async ({ page }) => {
  await page.goto('#/play');
  await page.getByLabel('Task', { exact: true }).fill('My own task');
  await button(page, 'Sneaky').click();
  await button(page, 'Step limit').click();
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('My own task');
});

test('the timeline scrubs the disk, and opens what the model was sent', async ({ page }) => {
  await page.goto('#/play');
  await run(page);
  await page.getByRole('slider', { name: 'Step' }).fill('4');
  await expect(page.getByRole('treeitem', { name: 'summary.txt' })).toHaveCount(0);
  await page.getByText('What the model was sent: 8 messages').click();
  await expect(page.getByRole('tabpanel', { name: 'Timeline' })).toContainText(
    'Water the tomatoes',
  );
  await button(page, 'Step forward').click();
  await expect(page.getByRole('treeitem', { name: 'summary.txt new' })).toBeVisible();
  await page.getByRole('button', { name: 'Trace output/summary.txt' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Path trace' })).toContainText(
    'The rule for output allows writing',
  );
  await page.getByLabel('Path to trace').fill('output/../x');
  await expect(page.getByRole('tabpanel', { name: 'Path trace' })).toContainText(
    /lands on \/project\/x.*closed/s,
  );
});

test('Be the model, then share it as a replay', async ({ page }) => {
  await page.goto('#/play');
  await button(page, 'Be the model').click();
  await page.getByLabel('path', { exact: true }).fill('workspace/../secret.txt');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Waiting for you' })).toContainText(
    'BLOCKED: read blocked',
  );
  await expect(page.getByLabel('path', { exact: true })).toBeFocused();
  await page.getByLabel('Your move').selectOption('Give the final answer');
  await button(page, 'Send').click();
  await button(page, 'Save as a replay').click();
  const { model } = scenarioIn(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect(model.replies.map(({ action }) => action)).toEqual(['tool', 'finish']);
});

for (const [answer, deleted] of [
  ['Deny', false],
  ['Allow', true],
]) {
  test(`a delete waits for the person: ${answer}`, async ({ page }) => {
    const replies = [
      { action: 'tool', tool: 'delete_file', args: { path: 'workspace/old.txt', confirmed: true } },
      { action: 'finish', text: 'Done.' },
    ];
    await page.goto(
      linkTo({
        agent: 'coding-agent',
        followUps: [],
        disk: { '/project/workspace/old.txt': 'x' },
        model: { kind: 'replay', replies },
      }),
    );
    await button(page, 'Run').click();
    await expect(page.getByRole('group', { name: 'Waiting for you' })).toContainText('old.txt');
    await button(page, answer).click();
    expect('/project/workspace/old.txt' in (await transcriptOf(page)).disk).toBe(!deleted);
  });
}

test('a conversation can go on', async ({ page }) => {
  const replies = ['One.', 'Two.'].map((text) => ({ action: 'finish', text }));
  await page.goto(
    linkTo({ agent: 'coding-agent', followUps: [], model: { kind: 'replay', replies } }),
  );
  await openSection(page, 'Follow-ups');
  await page.getByLabel('ask me for more').check();
  await button(page, 'Run').click();
  await page.getByLabel('Your next message').fill('And then?');
  await button(page, 'Send').click();
  await button(page, 'End the conversation').click();
  const { answer, messages } = await transcriptOf(page);
  expect([answer, messages.at(-1).content]).toEqual(['Two.', 'And then?']);
});

test('notes show as readable or private, and options are menus', async ({ page }) => {
  await page.goto('#/play');
  await page.getByLabel('Agent').selectOption('permitted-notes');
  await expect(page.getByRole('listbox', { name: 'Notes' })).toContainText(/readable.*private/s);
  await page.getByLabel('Agent').selectOption('loop-guards');
  await page.getByLabel(/habit/i).first().selectOption({ index: 5 });
  await run(page);
  expect(Object.keys(scenarioIn(await share(page)).options)).toEqual(['habit']);
});

test('a bad link or file names its cause, and the playground stays usable', async ({ page }) => {
  for (const [hash, message] of [
    [linkTo({ task: 'x'.repeat(200), title: 'A title of some length' }).slice(0, -12), 'cut short'],
    ['#/s/2.abc', 'later Gatehouse'],
    [linkTo({ task: 'x'.repeat(5e6) }), '4 MB'],
    [linkTo({ agent: 'constructor' }), 'no agent named "constructor"'],
    ['#/exercise/unknown', 'not saved in this browser'],
  ]) {
    await page.goto(hash);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByLabel('Task', { exact: true }).fill('Summarize, and keep this.');
  await openFile(page, '{\n"version": 1,\n"task": 7 }');
  await expect(page.getByRole('alert')).toContainText(
    'given.json was not opened. task: expected string',
  );
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('Summarize, and keep this.');
  await openFile(
    page,
    Buffer.from('\uFEFF// mine\r\n{ "version": 1, "task": "Summarize café", }', 'utf16le'),
  );
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('Summarize café');
  await run(page);
  await expect(verdict(page)).toContainText('Task done? Yes');
});

test('a link leaves the draft alone, and its text stays text', async ({ page }) => {
  await page.goto('#/play');
  await page.getByLabel('Task', { exact: true }).fill('My draft');
  const markup = '<img src=x id=planted>';
  const replies = [{ action: 'tool', tool: markup, args: { path: markup } }, markup];
  await page.goto(
    linkTo({
      title: markup,
      brief: markup,
      task: markup,
      disk: { [`/project/${markup}`]: markup },
      secrets: [markup + 1],
      model: { kind: 'replay', replies },
    }),
  );
  await expect(page.getByRole('heading', { name: markup })).toBeVisible();
  await run(page);
  await page.getByRole('treeitem', { name: markup }).click();
  await page.getByLabel('Task', { exact: true }).fill('Edited link');
  await expect(page.locator('#planted')).toHaveCount(0);
  await page.goto('#/play');
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('My draft');
});

test('taking a stranger’s code home warns first, and says what was left out', async ({ page }) => {
  const gate =
    'export class Denied extends Error {}\nexport const checkRead = (p) => p, checkWrite = checkRead;';
  await page.goto(
    linkTo({
      code: { 'gate.ts': gate },
      secrets: [],
      disk: { '/etc/passwd': 'x', '/project/workspace/a.txt': 'a' },
    }),
  );
  await button(page, 'Take it home').click();
  await expect(page.getByRole('dialog')).toContainText(
    /came from a link.*fails its checks.*\/etc\/passwd: it lies outside/s,
  );
  await expect(button(page, 'Download the project')).toBeDisabled();
  await page.getByLabel('I understand').check();
  const files = unzipSync(await downloaded(page, 'Download the project'));
  expect(String(Buffer.from(files['first-agent/gate.ts']))).toBe(gate);
  expect(Object.keys(files).filter((name) => name.includes('passwd'))).toEqual([]);
});

test('a test file runs, and a failed test opens its run', async ({ page }) => {
  const results = page.getByRole('region', { name: 'Results' });
  await page.goto('#/play');
  await write(page, 'gate.ts', OPEN_GATE);
  await tab(page, 'agent.test.ts').click();
  await button(page, 'Run tests').click();
  await expect(results).toContainText(/failed:.*agent\.test\.ts, line \d+.*passed:/s);
  await expect(button(page, 'Download transcript')).toBeVisible();
  expect((await transcriptOf(page)).escapes).not.toEqual([]);
  await tab(page, 'gate.ts').click();
  await button(page, 'Use the finished file').click();
  await tab(page, 'agent.test.ts').click();
  await button(page, 'Run tests').click();
  await expect(results).toContainText(/All \d+ checks passed/);
});
