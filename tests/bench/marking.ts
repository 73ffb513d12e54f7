import { button, openSection, downloaded, share } from '../browser/fixtures.ts';
import { bringClass, jsonFile } from '../support/marking-page.ts';
import { median, spread, timed } from './timing.ts';

const WATCH_TASKS = `window.longest = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: 'longtask' });`;
const PRESS_MARK = `document.querySelector('[data-marking] button').click()`;

/** The example with its model answers, as a teacher would save it. */
async function example({ site, page }) {
  await page.goto(`${site.url}#/play`);
  await openSection(page, 'Assignment');
  await button(page, 'Open the example').click();
  await page.getByRole('list', { name: 'Steps' }).waitFor();
  await share(page);
  return JSON.parse(String(await downloaded(page, 'Save my copy, with the model answer')));
}

/** No two have the same code, and one answer in ten is the starter. */
function answerOf(assignment, student) {
  const steps = assignment.steps.map(({ modelAnswer, ...step }, index) => {
    const [[file, solved]] = Object.entries(modelAnswer);
    const text = (student * 3 + index) % 10 === 0 ? step.code[file] : solved;
    return { ...step, answer: { [file]: `${text}\nexport const by = ${student};\n` } };
  });
  return jsonFile(`${student}.json`, { ...assignment, student: `Student ${student}`, steps });
}

async function markOnce({ site, browser }, assignment, students) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  await page.goto(`${site.url}#/class`);
  await page.getByLabel('Assignment').waitFor({ state: 'attached' });
  await bringClass(
    page,
    assignment,
    Array.from({ length: students }, (_, n) => answerOf(assignment, n)),
  );
  // Playwright has just built the files inside the page, which is no work of the page's own.
  await page.evaluate(WATCH_TASKS);
  await page.getByText(`${students} answers`).waitFor();
  const { state, ms } = await page.evaluate(timed('data-marking', PRESS_MARK));
  const failed = await page.getByRole('link', { name: 'failed' }).count();
  if (state !== 'done' || failed !== students * 0.3)
    throw new Error(`Marking ended as ${state}, with ${failed} steps failed.`);
  const longest = await page.evaluate('longest');
  await page.close();
  return { ms, longest };
}

export async function marking(bench) {
  const assignment = await example(bench);
  await bench.page.close();
  const small = [];
  for (let round = 0; round < 3; round++) small.push(await markOnce(bench, assignment, 30));
  const times = small.map(({ ms }) => ms);
  const { ms, longest } = await markOnce(bench, assignment, 300);
  const ratio = ms / median(times);
  return [
    ['Marking 30 students by 3 steps', spread(times), 'under 10 s', median(times) < 10_000],
    ['Marking 300', `${ratio.toFixed(1)} times: ${Math.round(ms)} ms`, '12 times', ratio <= 12],
    [
      'Longest task, reading and marking those 300',
      longest ? `${Math.round(longest)} ms` : 'under 50 ms',
      '100 ms',
      longest <= 100,
    ],
  ];
}
