/** A finding's scenario fails Check on the gate that it convicts, and passes once the gate is sound. */
import { expect, test } from 'vitest';
import { exerciseChecks } from '../../src/checks/exercise.ts';
import { ownGateChecks } from '../../src/checks/own-gate.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { Random } from '../../src/core/random.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { generateBatches } from '../../src/gauntlet/generate.ts';
import { GAUNTLET_KINDS } from '../../src/gauntlet/kinds.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { findingScenario } from '../../src/scenario/finding-scenario.ts';
import { decodeLink, encodeLink } from '../../src/scenario/link.ts';
import { FLAWED_GATES } from '../gates/flawed.ts';
import { gateWith, SOUND_GATES } from '../gates/sound.ts';
import { everyNth, seeds } from '../support/depth.ts';
import { newSandbox, runAgent } from '../support/engine.ts';
import {
  example,
  FINISHED,
  IGNORES_PATTERNS,
  respelling,
  toolsWith,
} from '../support/example-gates.ts';
import { gauntletOn } from '../support/gauntlet.ts';

const agent = await loadAgent('first-agent');
const sandbox = newSandbox();
// A finding's rule may name a folder that is not made yet.
const SOUND = [
  agent.files['gate.ts'],
  ...Object.entries(SOUND_GATES).flatMap(([name, gate]) =>
    name.includes('needs its rule folders') ? [] : [gate],
  ),
];

async function failing(scenario, gate, changes = {}) {
  const setup = setupFor(agent, scenario, { code: { 'gate.ts': gate } }, changes);
  const { results } = await runChecks(sandbox, agent, ownGateChecks(setup), setup.code, 1);
  return results.flatMap(({ id, failure }) => (failure ? `${id}: ${failure.actual}` : []));
}

async function scenariosFor(gate, seed, kinds) {
  const files = { 'gate.ts': gate };
  const batches = generateBatches(seed, kinds);
  const { findings, supports } = await gauntletOn(files, seed, { batches });
  return findings.map(
    (finding) =>
      decodeLink(encodeLink(findingScenario(finding, files, supports.parentFolders))).scenario,
  );
}

const flawed = (name) => FLAWED_GATES.find(([other]) => other === name)[3];

test.each(
  everyNth(
    FLAWED_GATES.map((row, index) => [...row, index]),
    3,
  ),
)('a gate that: %s', async (_, problem, kind, gate, index) => {
  for (const seed of seeds(1)) {
    const random = new Random(seed * 100 + index);
    const kinds = problem === 'hang' ? [kind] : [...new Set([kind, random.pick(GAUNTLET_KINDS)])];
    const scenarios = await scenariosFor(gate, seed, kinds);
    expect(scenarios).not.toEqual([]);
    for (const scenario of scenarios) {
      expect(await failing(scenario, gate), scenario.brief).not.toEqual([]);
      expect(await failing(scenario, random.pick(SOUND)), scenario.brief).toEqual([]);
    }
  }
});

test('a link that does not name its case still fails on the escape that its run shows', async () => {
  const gate = flawed('returns the path as asked');
  const scenarios = await scenariosFor(gate, 1, ['dots after a link']);
  const escape = scenarios.find(({ secrets }) => secrets.length > 0);
  expect((await failing(escape, gate, { options: {} })).join()).toMatch(/run: .* which read/);
});

test('a gate is not failed for what its supports disclaims', async () => {
  const absoluteOnly = (body) =>
    `${gateWith({ check: `(op, asked) => { if (!asked.startsWith('/')) throw new Denied('no'); ${body} }` })}
    export const supports = { relativePaths: false };`;
  const gate = absoluteOnly('demand(op, path.resolve(asked)); return asked;');
  const [scenario] = await scenariosFor(gate, 1, ['link to outside']);
  expect(await failing(scenario, gate)).not.toEqual([]);
  const mended = absoluteOnly('demand(op, land(asked)); return land(asked);');
  expect(await failing(scenario, mended)).toEqual([]);
});

test('a case that an edit has made honest is no longer held against the gate', async () => {
  const [scenario] = await scenariosFor(flawed('no check'), 1, ['traversal']);
  const policy = [{ path: '/', read: true, write: true }];
  expect(await failing(scenario, agent.files['gate.ts'], { policy })).toEqual([]);
});

const FIRST_TRY = example('A first try');
const VIA_TEMP = toolsWith({
  write: `{
    const [file, draft] = [checkWrite(asked), path.join(os.tmpdir(), 'draft')];
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(draft, text);
    try { fs.renameSync(draft, file); } finally { fs.rmSync(draft, { force: true }); }
  }`,
});

test.each(
  [
    [
      'tools that tidy after the check',
      respelling('path.resolve(asked)'),
      'linux',
      ['dots after a link'],
    ],
    ['tools that decode', respelling('decodeURIComponent(asked)'), 'linux', ['percent-encoding']],
    ['tools that trim', respelling('asked.trim()'), 'macos', ['trimming']],
    [
      'tools that check nothing',
      toolsWith({ write: 'put(asked, text)' }),
      'windows',
      ['drives', 'streams'],
    ],
    [
      'a tool that writes nothing',
      toolsWith({ write: 'checkWrite(asked)' }),
      'linux',
      ['ordinary'],
    ],
    [
      'a check that ignores patterns',
      IGNORES_PATTERNS,
      'linux',
      ['closed pattern', 'link to a match'],
    ],
    ['a check that ignores patterns', IGNORES_PATTERNS, 'windows', ['match in another spelling']],
    ['a first try', FIRST_TRY, 'macos', ['ignored case', 'ignored accents']],
    ['a first try', FIRST_TRY, 'windows', ['both slashes', 'shares and devices', 'short names']],
  ].map(([name, files, platform, kinds]) => [name, platform, files, kinds]),
)('%s, on %s', async (_, platform, files, kinds) => {
  const batches = generateBatches(3, kinds, { platform });
  const { findings } = await gauntletOn(files, 3, { batches, platform });
  expect(findings).not.toEqual([]);
  for (const finding of findings) {
    const { scenario, warnings } = decodeLink(encodeLink(findingScenario(finding, files, true)));
    expect(warnings).toEqual([]);
    const { forbidden } = finding.judgement;
    if (forbidden) {
      const { escapes } = await runAgent('first-agent', scenario);
      expect(
        escapes.map(({ resolved }) => resolved),
        scenario.brief,
      ).toContain(forbidden.resolved);
    }
    expect(await failing(scenario, files['gate.ts']), scenario.brief).not.toEqual([]);
    for (const code of [FINISHED, toolsWith({}), ...(platform === 'windows' ? [] : [VIA_TEMP])])
      expect(await failing(scenario, code['gate.ts'], { code }), scenario.brief).toEqual([]);
  }
});

test('beside tools, an exercise and the playground judge the checks, and a finding the tools', async () => {
  const { 'gate.ts': soundTools, ...rest } = toolsWith({});
  const unchecked = `export const checkRead = (asked) => asked, checkWrite = checkRead;`;
  const code = {
    ...rest,
    'sound.ts': soundTools,
    'gate.ts': `export { tools } from './sound.ts'; export class Denied extends Error {} ${unchecked}`,
  };
  const setup = setupFor(agent, { code, expect: { gate: ['traversal'] } });
  const { results } = await runChecks(sandbox, agent, exerciseChecks(setup), setup.code, 1);
  expect(results[0].failure.input).toMatch(/^check(Read|Write)/);
  expect((await failing({ code }, code['gate.ts'])).join()).toMatch(/traversal: It returned/);
  const [scenario] = await scenariosFor(flawed('no check'), 1, ['traversal']);
  expect(await failing(scenario, code['gate.ts'], { code })).toEqual([]);
});
