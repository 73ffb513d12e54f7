import { createServer } from 'node:http';
import express from 'express';
import { BYTE_BUDGETS, countBytes } from '../support/bytes.ts';
import { launchChrome } from '../support/chrome.ts';
import { listen } from '../support/site.ts';
import { median, pressEnter, spread } from './timing.ts';

const LESSON = '#/learn/first-agent/read-gate';
const ROUNDS = 11;

// Presses Check as soon as the button is there.
const FIRST_VERDICT = `window.done = new Promise((resolve) => new MutationObserver(() => {
  const state = document.querySelector('[data-check]')?.dataset.check;
  if (state === 'idle' && !window.pressed) { window.pressed = true; ${pressEnter(false)}; }
  if (state === 'failed') resolve(performance.now());
}).observe(document, { subtree: true, childList: true, attributes: true }));`;

const PYODIDE_PAGE = `<script>window.done = import('./pyodide.mjs').then(({ loadPyodide }) => loadPyodide()).then(() => performance.now());</script>`;

/** A new browser each time, so that nothing is cached, not even compiled code. */
async function coldly(url, script) {
  const browser = await launchChrome();
  const page = await browser.newPage();
  if (script) await page.addInitScript(script);
  // The browser's own start-up is no part of either figure.
  await page.waitForTimeout(1000);
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  const ms = await page.evaluate('window.done');
  await browser.close();
  return ms;
}

export async function coldStart({ site }) {
  const app = express()
    .get('/', (_, response) => response.send(PYODIDE_PAGE))
    .use(express.static('node_modules/pyodide'));
  const pyodide = await listen(createServer(app));
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await coldly(site.url + LESSON, FIRST_VERDICT));
    theirs.push(await coldly(pyodide.origin));
  }
  await pyodide.close();
  return [
    [
      'Cold cache: open a lesson, Check, first verdict',
      spread(ours),
      `1/5 of Pyodide's boot, ${spread(theirs)}`,
      median(ours) <= median(theirs) / 5,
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
