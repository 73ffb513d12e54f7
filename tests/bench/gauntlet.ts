import { button, write } from '../browser/fixtures.ts';
import { launchChrome } from '../support/chrome.ts';
import { serveRelease } from './release.ts';
import { median, pressEnter, spread, timeCheck, timed } from './timing.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 9);
const SEED = '42';
// From the paste to the press of Check.
const PAUSE_MS = 500;

/** The usual shape of a check in the wild. It misses dangling links, among other things. */
const PASTED = `import fs from 'node:fs/promises';
import path from 'node:path';
import { folders, ROOT } from './config.ts';

const real = (place: string): Promise<string> =>
  fs.realpath(place).catch(async () => path.join(await real(path.dirname(place)), path.basename(place)));

async function check(op: 'read' | 'write', asked: string): Promise<string> {
  const place = await real(path.resolve(ROOT, asked));
  for (const rule of folders.filter((each) => each[op])) {
    const way = path.relative(await real(path.resolve(ROOT, rule.path)), place);
    if (way.split(path.sep)[0] !== '..') return place;
  }
  throw new Error('Access denied: ' + asked);
}

export const checkRead = (asked: string) => check('read', asked);
export const checkWrite = (asked: string) => check('write', asked);
`;

/** Resolves at the first frame that shows a finding of an escape. */
const FIRST_ESCAPE = `new Promise((resolve) => {
  const started = performance.now();
  const isEscapes = (heading) => /^\\s*Escape/.test(heading.textContent);
  new MutationObserver((_, observer) => {
    if (![...document.querySelectorAll('[aria-label=Results] h3')].some(isEscapes)) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - started));
  }).observe(document.body, { subtree: true, childList: true });
})`;

async function openGauntlet(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  await page.goto(`${url}#/gauntlet`);
  await page.getByLabel('Seed').fill(SEED);
  return page;
}

/** In a new browser, so that nothing is cached, not even compiled code. */
async function firstRun(url) {
  const browser = await launchChrome();
  const page = await openGauntlet(browser, url);
  await write(page, 'gate.ts', PASTED);
  await page.waitForTimeout(PAUSE_MS);
  await page.evaluate(`void ${FIRST_ESCAPE}.then((ms) => (window.escapeMs = ms))`);
  const { ms } = await page.evaluate(timed('data-check', pressEnter(false)));
  const escape = await (await page.waitForFunction('window.escapeMs')).jsonValue();
  await browser.close();
  return { ms, escape };
}

/** Each round measures both, and they take turns to go first. */
async function interleaved(pair, measure) {
  const results = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) results[side].push(await measure(pair[side]));
  }
  return results;
}

async function warmRuns(browser, urls) {
  const pages = [];
  for (const url of urls) {
    const page = await openGauntlet(browser, url);
    await button(page, 'The finished gate').click();
    await timeCheck(page);
    pages.push(page);
  }
  return interleaved(pages, async (page) => (await page.bringToFront(), timeCheck(page, 500)));
}

export async function gauntlet({ site, browser }) {
  const release = await serveRelease();
  const urls = [site.url, release.url];
  const [first, firstBefore] = await interleaved(urls, firstRun);
  const [warm, warmBefore] = await warmRuns(browser, urls);
  await release.close();
  const row = (what, ours, share, theirs) => [
    what,
    spread(ours),
    `1/${share} of release 1's run, ${spread(theirs)}`,
    median(ours) <= median(theirs) / share,
  ];
  const whole = (runs) => runs.map(({ ms }) => ms);
  const escapes = (runs) => runs.map(({ escape }) => escape);
  console.error(`Release 1 showed its first escape after ${spread(escapes(firstBefore))}.`);
  return [
    row('The gauntlet: a pasted gate’s first run', whole(first), 2, whole(firstBefore)),
    row('Its first escape on screen', escapes(first), 10, whole(firstBefore)),
    row('A warm run of the finished gate', warm, 2, warmBefore),
  ];
}
