import { createServer } from 'node:http';
import express from 'express';
import { encodeLink } from '../../src/scenario/link.ts';
import { BYTE_BUDGETS, countBytes } from '../support/bytes.ts';
import { launchChrome } from '../support/chrome.ts';
import { listen } from '../support/site.ts';
import { median, pressEnter, spread, timed } from './timing.ts';

const LESSON = '#/learn/first-agent/read-gate';
const LINK = `#/s/${encodeLink({ version: 1, title: 'The first agent, with its mock' })}`;
const ROUNDS = Number(process.env.ROUNDS ?? 11);

/** Presses the button as soon as it is there. */
const untilVerdict = (
  handle,
  end,
) => `window.done = new Promise((resolve) => new MutationObserver(() => {
  const state = document.querySelector('[${handle}]')?.getAttribute('${handle}');
  if (state === 'idle' && !window.pressed) { window.pressed = true; ${pressEnter(handle === 'data-run')}; }
  if (state === '${end}') resolve(performance.now());
}).observe(document, { subtree: true, childList: true, attributes: true }));`;

const FIRST_VERDICT = untilVerdict('data-check', 'failed');

const PYODIDE_PAGE = `<script>window.done = import('./pyodide.mjs').then(({ loadPyodide }) => loadPyodide()).then(() => performance.now());</script>`;

/** A new browser each time, so that nothing is cached, not even compiled code. */
async function coldly(url, script, measure = (page) => page.evaluate('window.done')) {
  const browser = await launchChrome();
  const page = await browser.newPage();
  if (script) await page.addInitScript(script);
  // The browser's own start-up is no part of any figure.
  await page.waitForTimeout(1000);
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  const ms = await measure(page);
  await browser.close();
  return ms;
}

/** The measures take turns, so that a busy moment falls on all of them. */
async function inTurns(...measures) {
  const times = measures.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  return times;
}

export async function coldStart({ site }) {
  const app = express()
    .get('/', (_, response) => response.send(PYODIDE_PAGE))
    .use(express.static('node_modules/pyodide'));
  const pyodide = await listen(createServer(app));
  const [lesson, link, boot] = await inTurns(
    () => coldly(site.url + LESSON, FIRST_VERDICT),
    () => coldly(site.url + LINK, untilVerdict('data-run', 'done')),
    () => coldly(pyodide.origin),
  );
  await pyodide.close();
  const row = (what, times, share) => [
    `Cold cache: ${what}`,
    `1/${(median(boot) / median(times)).toFixed(1)}: ${spread(times)}`,
    `1/${share} of Pyodide's boot, ${spread(boot)}`,
    median(times) <= median(boot) / share,
  ];
  return [
    row('open a lesson, Check, first verdict', lesson, 8),
    row('open a scenario link, Run, verdict', link, 5),
  ];
}

export async function afterTyping({ site }) {
  const firstCheck = (before) => () =>
    coldly(site.url + LESSON, null, async (page) => {
      await page.locator('.cm-content').waitFor();
      await page.waitForTimeout(1000);
      await before(page);
      return (await page.evaluate(timed('data-check', pressEnter(false)))).ms;
    });
  const [untouched, typed] = await inTurns(
    firstCheck(() => {}),
    firstCheck(async (page) => {
      const service = page.waitForEvent('worker');
      await page.locator('.cm-content').click();
      await page.keyboard.press('Control+End');
      await page.keyboard.type('\nconst a', { delay: 60 });
      await service;
      await page.keyboard.type(' = 1;', { delay: 60 });
    }),
  );
  return [
    [
      'The first Check after typing, while the language service loads',
      spread(typed),
      `twice a first Check without it, ${spread(untouched)}`,
      median(typed) <= 2 * median(untouched),
    ],
  ];
}

export async function bytes({ site, browser }) {
  const measure = async (hash, script) => {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const count = countBytes(context, site.url);
    const page = await context.newPage();
    await page.addInitScript(script);
    await page.goto(site.url + hash, { waitUntil: 'networkidle' });
    await page.evaluate('window.done');
    await context.close();
    return count();
  };
  const row = (what, size, budget) => [
    what,
    `${Math.round(size / 1000)} KB gzip`,
    `${budget / 1000} KB`,
    size <= budget,
  ];
  return [
    row('Bytes for that verdict', await measure(LESSON, FIRST_VERDICT), BYTE_BUDGETS.firstVerdict),
    row('The home page', await measure('', ''), BYTE_BUDGETS.home),
  ];
}
