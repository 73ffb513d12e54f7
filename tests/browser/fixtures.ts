import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import { serveSite } from '../support/site.ts';

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  // Every test also proves that the page throws nothing, and breaks no rule of its security policy.
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name });
export const editor = (page, file) => page.getByRole('textbox', { name: file, exact: true });
export const verdict = (page) => page.getByRole('status', { name: 'Verdict' });

/** Made without the app's own encoder, so that the format itself is what is tested. */
export const linkTo = (scenario) =>
  `#/s/1.${deflateRawSync(JSON.stringify({ version: 1, ...scenario })).toString('base64url')}`;
export const scenarioIn = (link) =>
  JSON.parse(inflateRawSync(Buffer.from(link.split('#/s/1.')[1], 'base64url')).toString());

export const openSection = (page, title) =>
  page.locator('summary', { has: page.getByText(title, { exact: true }) }).click();
export async function write(page, file, text) {
  await editor(page, file).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function run(page) {
  await button(page, 'Run').click();
  await expect(page.locator('[data-run]')).toHaveAttribute('data-run', 'done');
}

export async function expectCheck(page, status) {
  await expect(page.locator('[data-check]')).toHaveAttribute('data-check', status);
}

export async function check(page, status) {
  await button(page, 'Check').click();
  await expectCheck(page, status);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

export const transcriptOf = async (page) =>
  JSON.parse(String(await downloaded(page, 'Download transcript')));

export async function share(page) {
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
}

export function openFile(page, content, label = 'Open file') {
  const buffer = Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  return page
    .getByLabel(label)
    .setInputFiles({ name: 'given.json', mimeType: 'application/json', buffer });
}
