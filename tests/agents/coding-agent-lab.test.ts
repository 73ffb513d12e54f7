import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { finish, replay, toolCall } from '#checks';
import { edit, project as disk } from '../../lessons/07-coding-agent/support/attempts.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { layOut } from '../../lessons/07-coding-agent/panel/chart.ts';
import { planExperiment } from '../../lessons/07-coding-agent/panel/experiment.ts';
import { handIn, QUESTIONS } from '../../lessons/07-coding-agent/panel/hand-in.ts';
import { DEFAULT_PRICES } from '../../src/models/hosted/connection.ts';
import { project, reportOn, sum } from '../../lessons/07-coding-agent/panel/report.ts';
import {
  detailSections,
  finding,
  provenance,
  totalsSection,
} from '../../lessons/07-coding-agent/panel/sections.ts';
import { newSandbox } from '../support/engine.ts';

const agent = await loadAgent('coding-agent');
const report = async (setup) =>
  reportOn({ setup, transcript: await run(newSandbox(), agent, setup) });
const reportWith = (changes) => report(setupFor(agent, { task: 'Go.', followUps: [] }, changes));

async function measure(projectId, code = {}) {
  const { runs, ...names } = planExperiment(agent, code, projectId, false);
  const sides = [];
  for (const { setup, variant } of runs)
    sides.push({ ...(await report(setup)), label: variant.label });
  return { ...names, sides };
}

const small = await measure('small-files');
const large = await measure('large-file');
const cellsOf = (section) => section.tables[0].rows.map(({ cells }) => cells);
const billed = (reply, inputTokens, outputTokens) => ({
  ...reply,
  usage: { inputTokens, outputTokens },
});

describe('the figures', () => {
  test('the two runs differ in their tool set alone', () => {
    const [whole, ranges] = planExperiment(agent, { 'a.ts': '' }, 'large-file', true).runs;
    expect(whole.setup.options).toEqual({ toolSet: 'whole-file', clearResults: true });
    expect(whole.setup.code['a.ts']).toBe('');
    expect(ranges.setup).toEqual({
      ...whole.setup,
      options: { toolSet: 'ranges', clearResults: true },
    });
  });

  test('calls, parts and requests all add up to what the host counted', () => {
    for (const { run, calls, totals, requests } of [...small.sides, ...large.sides]) {
      const { modelCalls, inputTokens, outputTokens } = run.transcript.counters;
      expect(totals).toMatchObject({ calls: modelCalls, input: inputTokens, output: outputTokens });
      expect(calls.map(({ split }) => split)).toEqual(
        run.transcript.calls.map(({ split }) => split),
      );
      expect(sum(requests, ({ input }) => input)).toBe(inputTokens);
      expect(sum(requests, ({ growth }) => growth)).toBe(calls.at(-1).input - calls[0].input);
    }
  });

  test('only a request that mostly creates files counts as building', () => {
    const phases = ({ sides }) => sides[0].requests.map(({ building }) => building);
    expect(phases(small)).toEqual([true, false, false, false]);
    expect(phases(large)).toEqual([false, false, false]);
  });

  test('the biggest jump is written code on small files, and a read on the large one', () => {
    const action = (tool) => ({ action: `${tool} routes/tasks.js` });
    expect(small.sides[1].jumps[0]).toMatchObject({ part: 'History', after: action('edit_file') });
    expect(large.sides[0].jumps[0]).toMatchObject({
      part: 'Tool results',
      after: action('read_file'),
    });
  });

  test('a provider’s counts are used as they are, and a call with no reply is left out', async () => {
    const list = toolCall('list_files');
    const side = await reportWith({
      model: replay(billed(list, 1000, 10), billed(list, 1501, 20)),
    });
    expect(side.run.transcript.calls).toHaveLength(3);
    expect(side.totals).toEqual({ calls: 2, input: 2501, output: 30, peak: 1501 });
    expect(side.calls.map(({ split }) => sum(Object.values(split), Number))).toEqual([1000, 1501]);
    expect(provenance({ model: 'm1', sides: [side] })).toMatch(/model m1.*provider’s own counts/);
    expect(provenance(small)).toMatch(/scripted.*estimates for other vendors/);
  });

  test('a projection sends the growing context again on each call', () => {
    // Two calls, of 1,100 and 1,200 tokens. The next two requests send 2,700 and 3,100.
    const totals = { calls: 2, input: 2300, output: 50, peak: 1200 };
    const request = { ...totals, building: false, start: 1000, growth: 200 };
    expect(project(totals, [request], 3)).toEqual({
      calls: 6,
      input: 8100,
      output: 150,
      peak: 1600,
    });
    expect(project(totals, [{ ...request, building: true }], 3)).toBeUndefined();
  });

  test('the projection is within a tenth of a real conversation of 15 messages', async () => {
    const files = Array.from({ length: 15 }, (_, index) => `workspace/${index}.txt`);
    const conversation = (length) =>
      reportWith({
        disk: disk(
          Object.fromEntries(files.map((file) => [file, `old\n${'some words\n'.repeat(80)}`])),
        ),
        options: { toolSet: 'whole-file' },
        followUps: files.slice(1, length).map((file) => `Change ${file}.`),
        model: replay(
          ...files.flatMap((path) => [
            toolCall('read_file', { path }),
            edit(path, 'old', 'new'),
            finish(),
          ]),
        ),
      });
    const [{ projection }, { totals }] = [await conversation(4), await conversation(15)];
    expect(projection.calls).toBe(totals.calls);
    for (const key of ['input', 'output', 'peak']) {
      expect(Math.abs(projection[key] / totals[key] - 1), key).toBeLessThan(0.1);
    }
  });

  test('the projection holds when large results come and go through clearing', async () => {
    const files = Array.from({ length: 15 }, (_, index) => `workspace/${index}.txt`);
    const text = (index) => `old\n${'some words\n'.repeat(index % 3 === 2 ? 5 : 600)}`;
    const conversation = (length) =>
      reportWith({
        disk: disk(Object.fromEntries(files.map((file, index) => [file, text(index)]))),
        options: { toolSet: 'whole-file', clearResults: true },
        followUps: files.slice(1, length).map((file) => `Change ${file}.`),
        model: replay(
          ...files.flatMap((path) => [
            toolCall('read_file', { path }),
            edit(path, 'old', 'new'),
            finish(),
          ]),
        ),
      });
    const [{ projection }, { totals }] = [await conversation(3), await conversation(15)];
    expect(Math.abs(projection.input / totals.input - 1)).toBeLessThan(0.1);
  });
});

describe('avoidable calls', () => {
  const read = (name) =>
    toolCall('read_lines', { filename: `workspace/${name}`, start: 1, end: 1 });
  const reasons = async (calls, options = {}) => {
    const files = { 'workspace/a': 'A line that is long enough to be cleared.' };
    const { avoidable } = await reportWith({
      disk: disk(files),
      model: replay(...calls, finish()),
      options,
    });
    return avoidable.map(({ call, reason }) => `${call.turn}: ${reason}`);
  };

  test('each kind is found, and needed calls are not', async () => {
    const mkdir = (name) => toolCall('mkdir', { path: `workspace/${name}` });
    const calls = [
      read('a'),
      read('a'),
      read('missing'),
      mkdir('full'),
      mkdir('empty'),
      edit('workspace/full/b', '', 'text'),
      read('full/b'),
      edit('workspace/a', 'long', 'wide'),
      read('a'),
    ];
    expect(await reasons(calls)).toEqual([
      '2: Same result as call 1',
      '3: It failed, or was refused',
      '4: edit_file makes folders anyway',
      '7: The model wrote this file at call 6',
    ]);
  });

  test('reading again is not avoidable once the first result has been cleared', async () => {
    const calls = [
      read('a'),
      ...['b', 'c', 'd'].map((name) => edit(`workspace/${name}`, '', '')),
      read('a'),
    ];
    expect(await reasons(calls)).toEqual(['5: Same result as call 1']);
    expect(await reasons(calls, { clearResults: true })).toEqual([]);
  });
});

describe('the report', () => {
  test('a loss is reported as plainly as a saving', () => {
    expect(finding(small)).toMatch(/used \d+\.\d% more input tokens/);
    expect(finding(large)).toMatch(/used \d+\.\d% fewer input tokens/);
    expect(cellsOf(totalsSection(small, DEFAULT_PRICES))[1].at(-1)).toMatch(/^-\d/);
  });

  test('cost follows the prices, and free tokens save nothing', () => {
    const costs = (prices) => cellsOf(totalsSection(small, prices)).at(-1);
    const { input, output } = small.sides[0].totals;
    expect(costs({ input: 100, output: 1000 })[1]).toBe(
      `$${(input / 1e4 + output / 1e3).toFixed(4)}`,
    );
    expect(costs({ input: 0, output: 0 })).toEqual(['Cost', '$0.0000', '$0.0000', '–']);
  });

  test.each([
    [
      'a broken tool',
      'search.ts',
      agent.files['search.ts'].replace('index + 1, line', 'index + 5, line'),
    ],
    ['code that does not load', 'harness.ts', 'export const ='],
  ])('%s gives no saving, and no figure that is not a number', async (_, file, source) => {
    const broken = await measure('small-files', { [file]: source });
    expect(finding(broken)).toMatch(/not finished with .*“Search and ranges”/);
    for (const section of [
      totalsSection(broken, DEFAULT_PRICES),
      detailSections(broken, DEFAULT_PRICES).at(-1),
    ]) {
      expect(cellsOf(section).map((cells) => cells.at(-1))).toEqual(Array(6).fill('–'));
    }
    expect(Object.values(handIn([broken], DEFAULT_PRICES, {})).join()).not.toMatch(/NaN|Infinity/);
  });

  test('both charts share their scales, and keep each point inside the plot', () => {
    const all = large.sides.flatMap(({ calls }) => calls);
    const [whole, ranges] = large.sides.map(({ calls }) => layOut(calls, all, 300));
    expect([ranges.xTicks, ranges.yTicks]).toEqual([whole.xTicks, whole.yTicks]);
    for (const { x, y } of [...whole.points, ...ranges.points]) {
      expect(x >= whole.plot.left && x <= whole.plot.right).toBe(true);
      expect(y >= whole.plot.top && y <= whole.plot.bottom).toBe(true);
    }
  });
});

describe('the hand-in', () => {
  const files = handIn([large, small], DEFAULT_PRICES, { growth: 'From <b>history</b>.' });

  test('it holds the app that was built from scratch, and nothing else from the disk', () => {
    const app = Object.keys(files).filter((name) => name.startsWith('app/'));
    expect(app).toHaveLength(7);
    for (const name of app) {
      expect(files[name]).toBe(
        small.sides[1].run.transcript.disk[name.replace('app', '/project/workspace')],
      );
    }
  });

  test('the CSV has a row for each call', () => {
    const [heading, ...rows] = files['tokens.csv']
      .trim()
      .split('\r\n')
      .map((row) => row.split(','));
    const sides = [...large.sides, ...small.sides];
    expect(rows).toHaveLength(sum(sides, ({ totals }) => totals.calls));
    const column = heading.indexOf('input_tokens');
    expect(sum(rows, (row) => Number(row[column]))).toBe(sum(sides, ({ totals }) => totals.input));
  });

  test('analysis.md has the tables, the answers, and charts that are valid SVG', () => {
    const analysis = files['analysis.md'];
    expect(analysis).toContain('From <b>history</b>.');
    expect(analysis).toContain('Not answered yet.');
    expect(analysis).toContain(`| Model calls | ${small.sides[0].totals.calls} |`);
    const points = [...analysis.matchAll(/!\[.*\]\((.*)\)/g)].map(([, name]) => {
      const { document } = new JSDOM(files[name], { contentType: 'image/svg+xml' }).window;
      return document.querySelectorAll('circle').length;
    });
    expect(points).toEqual(
      [large, small].map(({ sides }) => sum(sides, ({ calls }) => calls.length)),
    );
  });

  test('it knows each written question of the step', async () => {
    const { questions } = (await loadCourse('coding-agent')).steps.find(({ panel }) => panel);
    expect(questions.filter(({ choices }) => !choices).map(({ id }) => id)).toEqual(
      Object.keys(QUESTIONS),
    );
  });
});
