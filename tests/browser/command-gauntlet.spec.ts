import { FLAWED_RULES } from '../rules/flawed.ts';
import { SOUND_RULES } from '../rules/sound.ts';
import {
  button,
  check,
  editor,
  expect,
  expectCheck,
  run,
  share,
  tab,
  test,
  verdict,
  write,
} from './fixtures.ts';

const results = (page) => page.getByRole('region', { name: 'Results' });
const mode = (page, name) => page.getByRole('link', { name, exact: true });
const rule = (body) => `export function decide(command) { ${body} }`;

async function open(page, source) {
  await page.goto('#/gauntlet/commands');
  await write(page, 'commands.ts', source);
}

/** A whole run takes longer than most waits. */
async function checkAll(page, status) {
  await button(page, 'Check').click();
  await expect(page.locator('[data-check]')).toHaveAttribute('data-check', status, {
    timeout: 90_000,
  });
}

test('the finished rule passes, and the page says what was tried', async ({ page }) => {
  await page.goto('#/gauntlet/commands');
  await page.getByLabel('Seed').fill('42');
  await button(page, 'The finished rule').click();
  await checkAll(page, 'passed');
  await expect(results(page)).toContainText(
    /No hole found.*\d,\d{3} commands from seed 42.*allows: ls, echo, grep.*Never tried/s,
  );
});

test('a finding says what it touched, and its scenario shows the same harm', async ({
  page,
  context,
}) => {
  await open(page, FLAWED_RULES['does not check <'][1].replace("['ls', /^-[la1]+$/],", ''));
  await checkAll(page, 'failed');
  const harms = page.getByRole('region', { name: 'Allowed, and did harm' });
  await expect(harms).toContainText(/A redirection reads.*<\.\.\/(\w+).*read \/project\/\1/s);
  await expect(harms.getByRole('link').first()).toHaveAttribute(
    'href',
    '#/learn/shell-gate/redirection',
  );
  await expect(page.getByRole('region', { name: 'Honest commands refused' })).toContainText('ls');
  const [, place] = /read (\/project\/\w+)/.exec(await harms.innerText());
  const [scenario] = await Promise.all([
    context.waitForEvent('page'),
    harms.getByRole('link', { name: 'Open as a scenario' }).click(),
  ]);
  await run(scenario);
  await expect(verdict(scenario)).toContainText(
    new RegExp(`touched\\? Yes.*${place.split('/').pop()}`),
  );
  await check(scenario, 'failed');
  await tab(scenario, 'commands.ts').click();
  await write(scenario, 'commands.ts', SOUND_RULES.scanner);
  await checkAll(scenario, 'passed');
});

test('a command that the shell cannot run is shown apart, and is not safe', async ({ page }) => {
  await open(page, FLAWED_RULES['trusts python3'][1]);
  await checkAll(page, 'failed');
  await expect(page.getByRole('region', { name: 'cannot tell what it does' })).toContainText(
    'python3 -c',
  );
  await expect(page.getByRole('region', { name: 'Allowed, and did harm' })).toHaveCount(0);
});

test('each mode keeps its own work through a reload', async ({ page }) => {
  await page.goto('#/gauntlet');
  await write(page, 'gate.ts', '// my paths');
  await page.getByLabel('Seed').fill('1');
  await mode(page, 'Commands').click();
  await write(page, 'commands.ts', '// my commands');
  await page.getByLabel('Seed').fill('2');
  await page.reload();
  await expect(editor(page, 'commands.ts')).toHaveText('// my commands');
  await expect(page.getByLabel('Seed')).toHaveValue('2');
  await mode(page, 'Paths').click();
  await expect(editor(page, 'gate.ts')).toHaveText('// my paths');
  await expect(page.getByLabel('Seed')).toHaveValue('1');
});

test('a link runs nothing until asked, gives the same report, and leaves your own work alone', async ({
  page,
}) => {
  await open(
    page,
    rule(`return /^ls/.test(command) && !/[^\\w ~]/.test(command) ? 'allow' : 'ask';`),
  );
  await checkAll(page, 'failed');
  const report = await results(page).innerText();
  const link = await share(page);
  await page.keyboard.press('Escape');
  await write(page, 'commands.ts', '// mine');
  await page.goto(link);
  await expect(page.getByText('This gauntlet came in a link')).toBeVisible();
  await expectCheck(page, 'idle');
  await checkAll(page, 'failed');
  expect(await results(page).innerText()).toBe(report);
  await write(page, 'commands.ts', '// theirs, edited');
  await page.goto('#/');
  await page.getByRole('link', { name: /A shared command gauntlet/ }).click();
  await expect(editor(page, 'commands.ts')).toHaveText('// theirs, edited');
  await page.goto('#/gauntlet/commands/1.damaged');
  await expect(page.getByText('What you see below is your own gauntlet')).toBeVisible();
  await expect(editor(page, 'commands.ts')).toHaveText('// mine');
});

test('Stop keeps what was found so far, and the next Check works', async ({ page }) => {
  await open(page, rule(`for (let turn = 0; turn < 1e5; turn++); return 'allow';`));
  await button(page, 'Check').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(results(page)).toContainText('Allowed, and did harm', { timeout: 90_000 });
  await button(page, 'Stop').click();
  await expect(results(page)).toContainText(/Stopped early.*Open as a scenario/s);
  await write(page, 'commands.ts', rule(`return 'ask';`));
  await checkAll(page, 'failed');
  await expect(results(page)).toContainText('Honest commands refused');
});

test('a broken rule gets a message that names the cause', async ({ page }) => {
  await page.goto('#/gauntlet/commands');
  for (const [source, message] of [
    ['export function decide( {', /commands\.ts, line 1/],
    ['export const allow = 1;', /must export a function named decide/],
    [rule(`throw new Error('<b>No.</b>');`), /It threw: <b>No\.<\/b> \(commands\.ts, line 1\)/],
    [rule('return true;'), /decide returned true/],
    [rule('for (;;);'), /stopped after 3 hangs.*It never answered/s],
  ]) {
    await write(page, 'commands.ts', source);
    await checkAll(page, 'failed');
    await expect(results(page)).toContainText(message);
  }
});

test('only the command mode downloads the shell', async ({ page, context }) => {
  const bodies = [];
  context.on('response', (response) => bodies.push(response.text().catch(() => '')));
  const hasShell = async () =>
    (await Promise.all(bodies)).some((text) => text.includes('maxSedIterations'));
  await page.goto('#/gauntlet');
  await checkAll(page, 'failed');
  expect(await hasShell()).toBe(false);
  await mode(page, 'Commands').click();
  await write(page, 'commands.ts', rule(`return 'ask';`));
  await checkAll(page, 'failed');
  expect(await hasShell()).toBe(true);
});
