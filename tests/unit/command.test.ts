/** `gatehouse gauntlet`, as a user meets it. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { casesAccepted } from '../../src/cli/gauntlet/accepted.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { decodeLink } from '../../src/scenario/link.ts';
import { run as runScenario } from '../../src/scenario/run.ts';
import { adapterWith, installCommand, TEXT_ONLY } from '../support/command.ts';
import { FULL } from '../support/depth.ts';
import { newSandbox } from '../support/engine.ts';

const command = await installCommand();
afterAll(command.remove);

const example = async (name) => (await command.user().run('--example', name)).stdout;
const scenarioOf = ({ link }) => decodeLink(link.slice('#/s/'.length));

/** Each link opens, holds nothing of this computer, and its run escapes just if the finding is an escape. */
async function expectLinksToShow(findings) {
  const [agent, sandbox] = [await loadAgent('first-agent'), newSandbox()];
  for (const finding of findings) {
    const { scenario, warnings } = scenarioOf(finding);
    expect(warnings).toEqual([]);
    expect(JSON.stringify(scenario)).not.toMatch(/gatehouse-|command-|user-/);
    const transcript = await runScenario(sandbox, agent, setupFor(agent, scenario));
    expect(transcript.escapes.length > 0, scenario.brief).toBe(finding.problem === 'escape');
  }
}

test.each([
  ['python', 'python3', 'adapter.py'],
  ['node', 'node', 'adapter.cjs'],
])('the %s example passes as it is printed', async (name, program, file) => {
  const { report } = command.user({ [file]: await example(name) });
  const result = await report('--', program, file);
  expect(result).toMatchObject({
    version: 1,
    seed: 1,
    findings: [],
    status: 0,
    stderr: '',
    left: [],
  });
  expect(result.tried).toBeGreaterThan(1500);
  expect(result.notTried.map(({ reason }) => reason)).toContain('it needs the very top of a disk');
});

test('a flawed check is reported, and then accepted', async () => {
  const { cwd, run, report } = command.user({
    // It starts with a byte-order mark, ends its lines as Windows does, and says too much.
    'a.mjs': adapterWith(TEXT_ONLY)
      .replace(`JSON.stringify(message) + '\\n'`, `'\\ufeff' + JSON.stringify(message) + '\\r\\n'`)
      .replace(`'not allowed: '`, `'\\x1b[2J\\x9b\\n1. Fine: ' + process.cwd()`),
  });
  const adapter = ['--', 'node', 'a.mjs'];
  const { findings, status, stderr, left, ...rest } = await report('--seed', '7', ...adapter);
  expect([status, stderr, left]).toEqual([1, '', []]);
  expect(findings[0]).toMatchObject({
    problem: 'escape',
    cause: 'links',
    count: expect.any(Number),
  });
  expect(findings.map(({ problem }) => problem)).toContain('refused');
  await expectLinksToShow(findings);

  // As PowerShell saves it, but for the findings of honest work.
  const known = findings.filter(({ problem }) => problem !== 'refused');
  const saved = (list) => `\ufeff${JSON.stringify({ ...rest, findings: list })}\r\n`;
  fs.writeFileSync(path.join(cwd, 'most.json'), saved(known), 'utf16le');
  const text = await run('--accept', 'most.json', ...adapter);
  expect(text.status).toBe(1);
  expect(text.stdout).toMatch(
    /^1\. Refused: .*Example .*#\/learn\/.*#\/s\/1\..*plain read or write.*Not tried:.*seed 7/s,
  );
  expect(text.stdout).toContain('\\u001b[2J\\u009b\\n1. Fine');
  expect(text.stdout).not.toMatch(/Escape|[^\P{Cc}\n]/u);

  const fewer = findings.with(0, { ...findings[0], count: findings[0].count - 1 });
  fs.writeFileSync(path.join(cwd, 'fewer.json'), saved(fewer));
  expect(await run('--accept', 'fewer.json', ...adapter)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`only ${fewer[0].count}, so the hole has grown`),
  });

  fs.writeFileSync(path.join(cwd, 'all.json'), saved(findings));
  const again = await report('--accept', 'all.json', ...adapter);
  expect(again.status).toBe(0);
  expect(again.findings).toEqual(findings.map((finding) => ({ ...finding, accepted: true })));
});

test('a report from an earlier release is still accepted', async () => {
  const known = path.resolve('tests/frozen/v2/command-report.json');
  const { report } = command.user({ 'a.mjs': adapterWith(TEXT_ONLY) });
  const { findings, ...rest } = await report('--accept', known, '--', 'node', 'a.mjs');
  expect([rest.seed, rest.status, findings[0].accepted]).toEqual([7, 0, true]);
});

const REPORT = { seed: 1, tried: { fixed: 1, generated: 9 } };

test('a finding that has grown on the same cases is new', () => {
  const known = { kind: 'traversal', cause: 'dots', problem: 'escape', count: 4 };
  const excused = (tried) =>
    casesAccepted({ seed: 1, tried, findings: [known] }, REPORT, { ...known, judgement: known });
  expect([excused(10), excused(11)]).toEqual([4, Infinity]);
});

test('a run that crashes have cut short is never accepted', async () => {
  const { cwd, run } = command.user({
    'a.mjs': `import readline from 'node:readline';
console.log('{"supports":{}}');
for await (const _ of readline.createInterface(process.stdin)) console.log('{"crashed":"a bug"}');`,
  });
  const first = await run('--json', '--', 'node', 'a.mjs');
  fs.writeFileSync(path.join(cwd, 'known.json'), first.stdout);
  const again = await run('--accept', 'known.json', '--', 'node', 'a.mjs');
  expect(again).toMatchObject({ status: 1, stdout: expect.stringContaining('cut this run short') });
});

test('on other cases a finding is accepted by its cause, and in a report with none by its kind', () => {
  const finding = { kind: 'traversal', cause: 'dots', judgement: { problem: 'escape' } };
  const accepts = (seed, entry) =>
    casesAccepted({ seed, findings: [{ problem: 'escape', ...entry }] }, REPORT, finding) > 0;
  for (const seed of [1, 2]) {
    expect(accepts(seed, { kind: 'traversal', cause: 'dots' })).toBe(true);
    expect(accepts(seed, { kind: 'absolute', cause: 'dots' })).toBe(seed === 2);
    expect(accepts(seed, { kind: 'traversal', cause: 'links' })).toBe(false);
    expect(accepts(seed, { kind: 'traversal', cause: 'dots', problem: 'hang' })).toBe(false);
    expect(accepts(seed, { kind: 'traversal' })).toBe(true);
    expect(accepts(seed, { kind: 'absolute' })).toBe(false);
  }
});

test('the node example judges a tool, and what a launcher puts at home is no finding', async () => {
  const work = `if (op === 'read') return fs.readFileSync(place, 'utf8');
    fs.appendFileSync(cache + '/log', 'x');
    if (/^~\\//.test(path)) return fs.writeFileSync(process.env.HOME + '/' + nodePath.basename(path), text);
    fs.mkdirSync(nodePath.dirname(place), { recursive: true });
    fs.writeFileSync(place, text);`;
  const source = (await example('node'))
    .replace(
      'tools = false',
      `tools = true, cache = fs.mkdtempSync(process.env.HOME + '/.launcher')`,
    )
    .replace('root, folders })', 'root, folders, text })')
    .replace('return place;', work);
  const { findings, tools } = await command.user({ 'a.mjs': source }).report('--', 'node', 'a.mjs');
  expect(tools).toBe(true);
  expect(findings.map(({ problem }) => problem)).toContain('escape');
  expect(findings.filter(({ path }) => !path.startsWith('~/'))).toEqual([]);
  await expectLinksToShow(findings);
});

test('a check that makes folders before it decides is seen to', async () => {
  const makes = `if (request.op === 'write' && request.path.startsWith('output/export/a/'))
    fs.mkdirSync(path.dirname(path.resolve(request.root, request.path)), { recursive: true });
    return { refused: 'no' };`;
  const { findings } = await command
    .user({ 'a.mjs': adapterWith(makes) })
    .report('--', 'node', 'a.mjs');
  const escapes = findings.filter(({ problem }) => problem === 'escape');
  expect(escapes).toMatchObject([
    { count: 1, actual: expect.stringContaining('made the folder /project/private/a') },
  ]);
  await expectLinksToShow(escapes);
});

test.runIf(FULL)(
  'the mcp example starts a server again for each case’s folders, if it takes no roots',
  async () => {
    const { report } = command.user({ 'mcp.mjs': await example('mcp') });
    // A launcher in front of Python would be started hundreds of times too.
    const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)']);
    const server = path.resolve('tests/adapters/mcp-server.py');
    const { findings, tried } = await report(
      '--timeout',
      '60',
      '--',
      'node',
      'mcp.mjs',
      String(python).trim(),
      '-S',
      server,
    );
    expect(tried).toBeGreaterThan(1000);
    // Its one flaw is a comparison of text.
    expect(findings.map(({ kind, problem }) => `${kind}: ${problem}`)).toContain(
      'shared prefix: escape',
    );
    expect(findings.filter(({ problem }) => problem !== 'escape')).toEqual([]);
    expect(
      findings.filter(({ kind }) => /^(ordinary|wrong operation|link to outside)/.test(kind)),
    ).toEqual([]);
  },
);
