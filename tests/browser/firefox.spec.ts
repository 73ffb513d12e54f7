import puppeteer from 'puppeteer-core';
import { findFirefox } from '../support/browsers.js';
import { FULL } from '../support/depth.ts';
import { NODE_SAMPLER, SAMPLER_ANSWER } from '../support/node-sampler.ts';
import { serveSite } from '../support/site.ts';
import { STORY_GATE } from '../support/story.ts';
import { expect, linkTo, test } from './fixtures.ts';
import { tourOfParts } from './tour-of-parts.ts';

// Firefox's own background requests would leave this computer.
const OFFLINE_PREFS = {
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
};

// It would hide a file that the service worker fails to supply.
const NO_HTTP_CACHE = { 'browser.cache.disk.enable': false, 'browser.cache.memory.enable': false };

function launchFirefox() {
  test.skip(!findFirefox(), 'No Firefox was found. CI always has one.');
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: { ...OFFLINE_PREFS, ...NO_HTTP_CACHE },
  });
}

const press = (page, name) =>
  page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();

test('the main story, in Firefox', async ({ site }) => {
  const browser = await launchFirefox();
  try {
    const textOf = (page, selector) =>
      page.$eval(selector, ({ value, textContent }) => value ?? textContent.replace(/\s+/g, ' '));
    const verdictAfterRun = async (page) => {
      await press(page, 'Run');
      await page.waitForSelector('[data-run=done]');
      return textOf(page, '[aria-label=Verdict]');
    };

    const page = await browser.newPage();
    await page.goto(`${site.url}#/play`);
    await press(page, 'No gate');
    await page.waitForSelector('::-p-text(No gate yet)');
    expect(await verdictAfterRun(page)).toContain('Secret leaked? Yes');

    await page.click('.cm-content');
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    await page.evaluate((text) => document.execCommand('insertText', false, text), STORY_GATE);
    await page.waitForSelector('::-p-text(demand)');
    await page.keyboard.down('Control');
    await page.keyboard.press('Enter');
    await page.keyboard.up('Control');
    await page.waitForSelector('[data-check=passed]');

    await press(page, 'Share');
    await page.waitForSelector('dialog textarea');
    const link = await textOf(page, 'dialog textarea');
    const other = await (await browser.createBrowserContext()).newPage();
    await other.goto(link);
    expect(await verdictAfterRun(other)).toContain('Task done? Yes Secret leaked? No');
    expect(await textOf(other, '[aria-label=Timeline][role=listbox]')).toContain(
      'secret.txt refused',
    );

    const third = await browser.newPage();
    await third.goto(site.url + linkTo({ code: { 'harness.ts': NODE_SAMPLER } }));
    await verdictAfterRun(third);
    expect(await textOf(third, 'main')).toContain(SAMPLER_ANSWER);
  } finally {
    await browser.close();
  }
});

test('in Firefox, a first visit goes on with no server and no reload', async () => {
  test.skip(!FULL, 'It is slow, so only a full run has it.');
  const browser = await launchFirefox();
  const site = await serveSite();
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}#/learn/first-agent/read-gate`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, { timeout: 60_000 });
    await site.close();
    // The gauntlet is a part that the worker has not loaded yet.
    await page.locator('a[href="#/gauntlet"]').click();
    await page.waitForSelector('h1::-p-text(The gauntlet)');
    await press(page, 'Check');
    await page.waitForSelector('[data-check=failed]');
    expect(await page.$eval('main', ({ textContent }) => textContent)).toMatch(/\d+\s+escapes/);
    await tourOfParts(page, (name) => press(page, name));
  } finally {
    await browser.close();
    await site.close();
  }
});
