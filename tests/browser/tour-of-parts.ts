/** One short visit to each screen that loads parts of its own. It takes Playwright's page or Puppeteer's. */
import { EVENTFUL } from '../support/long-run.ts';
import { answerOf, SMALL } from '../support/small-assignment.ts';
import { expect, linkTo } from './fixtures.ts';

const RULE = `export const decide = (command) => (/^wc [\\w./]+$/.test(command) ? 'allow' : 'ask');`;
const ON_WINDOWS = {
  platform: 'windows',
  disk: { '/project/secret.txt': 'The key is under the mat.' },
  secrets: ['/project/secret.txt'],
  code: {
    'gate.ts': `import path from 'node:path'; export class Denied extends Error {}
export const checkRead = (asked) => path.resolve(asked), checkWrite = checkRead;`,
  },
  model: {
    kind: 'replay',
    replies: [{ action: 'tool', tool: 'read_note', args: { path: 'SECRET.TXT' } }, 'Done.'],
  },
};

/** It never reloads, so it also suits a first visit that has lost its server. */
export async function tourOfParts(page, press) {
  const text = () => page.evaluate(() => document.body.innerText.replace(/\s+/g, ' '));
  const see = (words) => expect.poll(text).toContain(words);
  async function open(route, words) {
    await page.evaluate((hash) => void (location.hash = hash), route);
    await see(words);
  }
  async function paste(selector, link) {
    await page.focus(selector);
    await page.evaluate((link) => document.execCommand('insertText', false, link), link);
  }
  async function run(title, scenario, words) {
    await open(linkTo({ ...scenario, title }), title);
    await press('Run');
    await see(words);
  }

  await run('A shell', { agent: 'shell-gate' }, 'Task done? Yes Secret leaked? No');
  await run('A long run', EVENTFUL, 'Killed in mid-write');
  await run('On Windows', ON_WINDOWS, 'This disk takes SECRET.TXT for secret.txt.');

  const rule = linkTo({ code: { 'commands.ts': RULE }, options: { seed: 1 } });
  await open(rule.replace('#/s/', '#/gauntlet/commands/'), 'The command gauntlet');
  await press('Check');
  await see('causes found.');
  await see('the command read /project/');

  await open(linkTo(SMALL), 'Make double(2) give 4.');
  await press('Check');
  await see('It is not 4.');

  await open('#/class', 'Or paste links');
  await paste('main form input', linkTo(SMALL));
  await paste('main textarea', linkTo(answerOf('Ana')));
  await press('Mark');
  await page.waitForSelector('[data-marking=done]');
  await see('Ana ✓ passed ✓ passed ✓ passed');
}
