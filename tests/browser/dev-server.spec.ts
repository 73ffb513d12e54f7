import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createServer } from 'vite';
import { FULL } from '../support/depth.ts';
import { button, expect, run, test, verdict, write } from './fixtures.ts';

test('npm start serves the app, and a first visit is never reloaded', async ({ page }) => {
  test.skip(!FULL, 'It is slow, so only a full run has it.');
  test.slow();
  const cacheDir = fs.mkdtempSync(path.join(os.tmpdir(), 'vite-'));
  const server = await (
    await createServer({ cacheDir, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } })
  ).listen();
  const [loads, warnings] = [[], []];
  page.on('load', () => loads.push(page.url()));
  page.on(
    'console',
    (message) => /externalized|\[svelte\]/.test(message.text()) && warnings.push(message.text()),
  );
  try {
    await page.goto(`${server.resolvedUrls.local[0]}#/play`, { timeout: 120_000 });
    await button(page, 'No gate').click({ timeout: 120_000 });
    await run(page);
    await expect(verdict(page)).toContainText('Secret leaked? Yes');
    await write(page, 'gate.ts', 'const wrong: number = "";');
    await expect(page.locator('.cm-lintRange-error')).toHaveText('wrong', { timeout: 120_000 });
    expect([loads.length, warnings.slice(0, 3)]).toEqual([1, []]);
  } finally {
    await server.close();
    fs.rmSync(cacheDir, { recursive: true });
  }
});
