import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { button, downloaded } from '../browser/fixtures.ts';
import { shell, unzipInto } from '../support/exported.ts';
import { courses } from '../support/lessons.ts';
import { median, repeat, spread, timeCheck } from './timing.ts';

async function openSolved(page, site, course, step) {
  await page.goto(`${site.url}#/learn/${course.id}/${step.id}`);
  await page.getByRole('heading', { name: step.title, level: 1 }).waitFor();
}

async function solveEverything(page) {
  const stored = courses.flatMap(({ id, steps }) =>
    steps.map((step) => [
      `gatehouse:work:step/${id}/${step.id}`,
      JSON.stringify({ version: 1, files: step.solution, updatedAt: 1 }),
    ]),
  );
  await page.addInitScript(
    `for (const [key, value] of ${JSON.stringify(stored)}) localStorage.setItem(key, value);`,
  );
}

async function timeExportedTests(page, site) {
  await page.goto(`${site.url}#/play`);
  await button(page, 'Take it home').click();
  const top = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  unzipInto(top, await downloaded(page, 'Download the project'));
  const npm = async (...args) => {
    const started = performance.now();
    const { status, stderr } = await shell(path.join(top, 'first-agent'), 'npm', args);
    if (status !== 0) throw new Error(stderr);
    return performance.now() - started;
  };
  await npm('install', '--prefer-offline');
  await npm('test');
  const times = await repeat(5, () => npm('test'));
  fs.rmSync(top, { recursive: true });
  return times;
}

export async function warmChecks({ site, page }) {
  await solveEverything(page);
  const medians = [];
  for (const course of courses) {
    for (const step of course.steps) {
      await openSolved(page, site, course, step);
      await timeCheck(page);
      medians.push(median(await repeat(3, () => timeCheck(page))));
      if (process.env.EACH_STEP)
        console.error(`${Math.round(medians.at(-1))} ms ${course.id}/${step.id}`);
    }
  }
  const baseline = await timeExportedTests(page, site);
  return [
    [
      `A warm check, over ${medians.length} steps`,
      spread(medians),
      `1/20 of the export's npm test, ${spread(baseline)}`,
      median(medians) <= median(baseline) / 20,
    ],
  ];
}

/** The page's process holds its workers too, so this counts WebAssembly memory as well. */
async function residentMegabytes(browser) {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  return Math.max(...sizes) / 1024;
}

export async function memory({ site, page, browser }) {
  if (process.platform !== 'linux')
    return [['500 checks in a row', 'measured only on Linux', 'memory levels off', false]];
  await solveEverything(page);
  await openSolved(
    page,
    site,
    courses[0],
    courses[0].steps.find(({ id }) => id === 'loop'),
  );
  const peaks = await repeat(5, async () => {
    const samples = await repeat(
      10,
      async () => (await repeat(10, () => timeCheck(page, 0)), residentMegabytes(browser)),
    );
    return Math.round(Math.max(...samples));
  });
  return [
    [
      '500 checks in a row: peak memory in each hundred',
      `${peaks.join(', ')} MB`,
      'it levels off',
      peaks[4] <= 1.1 * Math.max(peaks[1], peaks[2]),
    ],
  ];
}
