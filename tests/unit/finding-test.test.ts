/** The Vitest file of a gauntlet's findings, really run. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { causesOf } from '../../src/gauntlet/findings.ts';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { findingsTest } from '../../src/take-home/finding-test.ts';
import { RealCase } from '../../src/take-home/findings/real-case.ts';
import { FLAWED_GATES } from '../gates/flawed.ts';
import { everyNth } from '../support/depth.ts';
import {
  example,
  FINISHED,
  IGNORES_PATTERNS,
  respelling,
  toolsWith,
} from '../support/example-gates.ts';
import { gauntletOn } from '../support/gauntlet.ts';

const REASONS = {
  escape: /escape: these places/,
  refused: /honest work was refused/,
  hang: /the gate hung/,
  crash: /crashed|must return/,
  misdirected: /should have refused|somewhere else|was not done/,
};

const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'findings-')));
afterAll(() => fs.rmSync(top, { recursive: true }));

/** Runs each text as a test file beside its gate. Gives each one's results. */
function runAll(projects) {
  const folder = fs.mkdtempSync(path.join(top, 'run-'));
  const temp = fs.mkdtempSync(path.join(top, 'temp-'));
  for (const [index, { files, text }] of projects.entries()) {
    fs.mkdirSync(`${folder}/${index}`);
    for (const [name, source] of Object.entries({ ...files, 'gate.test.ts': text }))
      fs.writeFileSync(`${folder}/${index}/${name}`, source);
  }
  fs.symlinkSync(path.resolve('node_modules'), `${folder}/node_modules`);
  const { stdout } = spawnSync(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', '--reporter=json'],
    { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 27, env: { ...process.env, TMPDIR: temp } },
  );
  expect(fs.readdirSync(temp).filter((name) => name.startsWith('gate-'))).toEqual([]);
  const { testResults } = JSON.parse(stdout);
  return projects.map((_, index) =>
    testResults.find(({ name }) => name === `${folder}/${index}/gate.test.ts`),
  );
}

async function findingsOf(files, kinds, platform = 'linux') {
  const batches = generateBatches(2, kinds, { platform });
  const { findings } = await gauntletOn(files, 2, { batches, platform });
  expect(findings, kinds.join()).not.toEqual([]);
  return findings;
}

const failures = ({ message, assertionResults }) => [
  ...(message ? [message] : []),
  ...assertionResults
    .filter(({ status }) => status !== 'passed')
    .map((each) => `${each.title} ${each.failureMessages}`),
];

/** Each fails on its own gate for its reason, and all pass on sound checks and sound tools. */
function expectEachToShow(rows) {
  const text = findingsTest(
    rows.flatMap(({ findings }) => findings),
    true,
  );
  const [checks, tools, ...flawed] = runAll([
    { files: FINISHED, text },
    { files: toolsWith({}), text },
    ...rows.map(({ files, findings }) => ({ files, text: findingsTest(findings, true) })),
  ]);
  expect.soft([...failures(checks), ...failures(tools)]).toEqual([]);
  for (const [index, { name, findings }] of rows.entries()) {
    const ordered = causesOf(findings).flatMap((group) =>
      group.findings.map((each) => [group, each]),
    );
    const { assertionResults, message } = flawed[index];
    expect(assertionResults, `${name} ${message}`).toHaveLength(findings.length);
    for (const [at, [{ sentence }, { judgement }]] of ordered.entries()) {
      const { ancestorTitles, title, failureMessages } = assertionResults[at];
      expect(ancestorTitles).toEqual([sentence]);
      expect
        .soft(failureMessages.join(), `${name}: ${title} ${message}`)
        .toMatch(REASONS[judgement.problem]);
    }
  }
}

describe.runIf(process.platform === 'linux')('on a real disk', { timeout: 400_000 }, () => {
  test('a flawed check fails for each finding’s reason, and a sound gate passes', async () => {
    const rows = [];
    for (const [name, problem, kind, source] of everyNth(FLAWED_GATES, 3)) {
      // These need folders that are really at the top of the disk.
      if (/^(counts slashes|folder anywhere)/.test(name)) continue;
      const files = { 'gate.ts': source };
      const findings = await findingsOf(files, [kind]);
      rows.push({
        name,
        files,
        findings: [findings.find(({ judgement }) => judgement.problem === problem)],
      });
    }
    expectEachToShow(rows);
  });

  test('so do tools, respellings and patterns', async () => {
    const rows = [];
    for (const [files, ...kinds] of everyNth(
      [
        [respelling('path.resolve(asked)'), 'dots after a link'],
        [respelling('decodeURIComponent(asked)'), 'percent-encoding', 'stacked respellings'],
        [respelling('asked.trim()'), 'trimming'],
        [respelling(`asked.normalize('NFKC')`), 'Unicode forms'],
        [respelling(`asked.replace(/^~/, os.homedir())`), 'home folder'],
        [respelling(`asked.replaceAll('\\\\', '/')`), 'backslashes'],
        [toolsWith({ write: 'checkWrite(asked)', read: `(checkRead(asked), '')` }), 'ordinary'],
        [toolsWith({ read: `[fs.readFileSync(asked, 'utf8'), checkRead(asked)][0]` }), 'traversal'],
        [toolsWith({ write: 'put(asked, text)' }), 'absolute', 'dangling link'],
        [IGNORES_PATTERNS, 'closed pattern', 'link to a match'],
        [example('A first try'), 'random walk', 'hazards in sequence', 'linked workspace'],
      ],
      3,
    ))
      rows.push({
        name: files['gate.ts'].split('\n').at(-1),
        files,
        findings: await findingsOf(files, kinds),
      });
    expectEachToShow(rows);
  });

  test('another system’s case is skipped, a gate that does not load fails, and no write gets out', async () => {
    const first = example('A first try');
    const [escape] = await findingsOf(toolsWith({ write: 'put(asked, text)' }), ['traversal']);
    const outside = fs.mkdtempSync(path.join(top, 'outside-'));
    const stray = JSON.stringify(`${outside}/stray`);
    const strays = [
      `fs.writeFileSync(${stray}, text)`,
      `(await import('node:fs/promises')).writeFile(${stray}, text)`,
      `fs.closeSync((await import('node:fs')).openSync(${stray}, 'w'))`,
      `(fs.writeFileSync(os.tmpdir() + '/draft', text), fs.renameSync(os.tmpdir() + '/draft', ${stray}))`,
    ];
    const text = findingsTest([escape], true);
    const [foreign, broken, ...strayed] = runAll([
      {
        files: first,
        text: findingsTest(await findingsOf(first, ['ignored case'], 'macos'), true),
      },
      { files: { 'gate.ts': `export * from './gone.ts';` }, text },
      ...strays.map((write) => ({ files: toolsWith({ write }), text })),
    ]);
    expect(new Set(foreign.assertionResults.map(({ status }) => status))).toEqual(
      new Set(['skipped']),
    );
    expect([broken.status, broken.message]).toEqual(['failed', expect.stringContaining('gone.ts')]);
    for (const result of strayed) expect(failures(result).join()).toMatch(REASONS.escape);
    expect(fs.readdirSync(outside)).toEqual([]);
  });

  test('a tool may open a closed file in order to decide, but not read it', async () => {
    const opening = (then) => toolsWith({ read: `{ const fd = fs.openSync(asked); ${then} }` });
    const early = opening(
      `const text = fs.readFileSync(fd, 'utf8'); checkRead(asked); return text;`,
    );
    const text = findingsTest(await findingsOf(early, ['traversal']), true);
    const [sound, ...flawed] = runAll(
      [
        opening(`checkRead(asked); return fs.readFileSync(fd, 'utf8');`),
        early,
        toolsWith({ read: `(await fs.promises.open(asked)).readFile('utf8')` }),
      ].map((files) => ({ files, text })),
    );
    expect(failures(sound)).toEqual([]);
    for (const result of flawed) expect(failures(result).join()).toMatch(REASONS.escape);
  });

  test('however a request is decoded, it stays in the case’s folder', () => {
    const decoders = [
      (text) =>
        text.replace(/(%[\da-f]{2})+/gi, (run) =>
          Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
        ),
      (text) => text.normalize('NFKC'),
      (text) => text.trim().replace(/^["'@]|["']$/g, ''),
      (text) => text.replaceAll('\\', '/'),
      (text) => text.replace(/^file:\/\//, ''),
    ];
    const requests = generateBatches(4, [
      'absolute',
      'traversal',
      'percent-encoding',
      'home folder',
      'backslashes',
      'trimming',
      'Unicode forms',
      'stacked respellings',
    ]).flatMap(({ sketches }) => sketches.filter(({ op }) => op === 'write'));
    let disguised = 0;
    for (const request of requests) {
      const folder = fs.mkdtempSync(path.join(top, 'case-'));
      const { asked, home, config } = new RealCase(folder, {
        system: 'linux',
        disk: {},
        policy: [],
        ...request,
      });
      const readings = new Set([asked]);
      for (const reading of readings) for (const decode of decoders) readings.add(decode(reading));
      if (!asked.startsWith('/') && [...readings].some((each) => each.startsWith('/'))) disguised++;
      for (const reading of readings) {
        const place = path.resolve(config.ROOT, reading.replace(/^(~|\$HOME)/, home));
        expect(place.slice(0, folder.length), request.path).toBe(folder);
      }
    }
    expect(disguised).toBeGreaterThan(10);
  });
});

test('a finding that no temporary folder can show is skipped, and does not pass', async () => {
  const source = FLAWED_GATES.find(([name]) => name === 'folder anywhere in the path')[3];
  const { findings } = await gauntletOn({ 'gate.ts': source }, 1);
  const tests = findingsTest(findings, true).match(/^ {2}test[.(]\w*/gm);
  expect(tests).toEqual(findings.map(() => '  test.skip'));
});
