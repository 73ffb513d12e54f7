import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { button, downloaded } from '../browser/fixtures.ts';
import { shell, unzipInto } from '../support/exported.ts';
import { courses } from '../support/lessons.ts';
import { serveRelease } from './release.ts';
import { median, repeat, spread, timeCheck } from './timing.ts';

async function openSolved(page, site, course, step) {
  await page.goto(`${site.url}#/learn/${course.id}/${step.id}`);
  await page.getByRole('heading', { name: step.title, level: 1 }).waitFor();
}

async function solveEverything(page, ofCourses = courses) {
  const stored = ofCourses.flatMap(({ id, steps }) =>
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

async function timeSteps(browser, site, course) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  await solveEverything(page, [course]);
  const times = [];
  for (const step of course.steps) {
    await openSolved(page, site, course, step);
    await timeCheck(page);
    const ms = median(await repeat(3, () => timeCheck(page)));
    times.push({ name: `${course.id}/${step.id}`, ms });
  }
  await page.close();
  return times;
}

export async function warmChecks({ site, browser, page }) {
  const release = await serveRelease();
  const released = release.courses();
  const [now, before] = [[], []];
  for (const course of courses) {
    now.push(...(await timeSteps(browser, site, course)));
    const old = released.find(({ id }) => id === course.id);
    if (old) before.push(...(await timeSteps(browser, release, old)));
  }
  await release.close();
  if (process.env.EACH_STEP)
    for (const { name, ms } of now) {
      const old = before.find((step) => step.name === name);
      console.error(
        `${Math.round(ms)} ms ${name}${old ? `, ${Math.round(old.ms)} in release 1` : ''}`,
      );
    }

  const msOf = (steps) => steps.map(({ ms }) => ms);
  const kept = now.filter(({ name }) => before.some((step) => step.name === name));
  const slow = now.filter(({ name, ms }) => ms > 300 && !name.endsWith('/gauntlet'));
  const exported = await timeExportedTests(page, site);
  const besideRelease = (what, steps) => [
    what,
    spread(msOf(steps)),
    `release 1's, over its ${before.length}: ${spread(msOf(before))}`,
    median(msOf(steps)) <= median(msOf(before)),
  ];
  return [
    besideRelease(`A warm check, over all ${now.length} steps`, now),
    besideRelease(`Over the ${kept.length} steps that release 1 had`, kept),
    [
      'Steps over 300 ms, other than a gauntlet',
      slow.map(({ name, ms }) => `${name}: ${Math.round(ms)} ms`).join(', ') || 'none',
      'none',
      slow.length === 0,
    ],
    [
      'A warm check, beside the downloaded project’s `npm test`',
      `1/${Math.round(median(exported) / median(msOf(now)))} of ${spread(exported)}`,
      '1/20',
      median(msOf(now)) <= median(exported) / 20,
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
