import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { OPEN_GATE } from '../../lessons/shared/support/open-gate.ts';
import { AGENT_IDS } from '../../src/course/agents.ts';
import { everyNth, FULL } from '../support/depth.ts';
import { hostedEnvironment, installIn, unpackIn } from '../support/downloads.ts';
import { runAgent } from '../support/engine.ts';
import { shell } from '../support/exported.ts';
import { KEY, startProvider, summaryScript } from '../support/provider.ts';

const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'exported-')));
let plain;
// shell.test.ts really installs that agent's packages.
const withShell = path.resolve('node_modules');

const unpack = (id, changes) => unpackIn(top, id === 'shell-gate' ? withShell : plain, id, changes);

// Every export but that one lists the same packages, so one real install serves them all.
beforeAll(async () => {
  plain = await installIn(top, 'first-agent');
});
afterAll(() => fs.rmSync(top, { recursive: true }));

const timeless = (events) => events.map(({ event, data }) => ({ event, data }));
const untimed = (effects) => effects.map((effect) => ({ ...effect, at: undefined }));
const without = (leftOut, disk) =>
  Object.fromEntries(
    Object.entries(disk).filter(([place]) => !leftOut.some(({ what }) => what === place)),
  );

describe.each(everyNth(AGENT_IDS, 4))('%s', (id) => {
  test('under real Node it gives the same events and files as in the page', async () => {
    const { folder, read, start, leftOut } = await unpack(id);
    const inPage = await runAgent(id);
    expect(await start(['--transcript', '../transcript.json'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(inPage.answer),
    });
    const logged = read('run_log.jsonl')
      .replaceAll(folder, '/project')
      .trim()
      .split('\n')
      .map(JSON.parse);
    expect(timeless(logged)).toEqual(timeless(inPage.events));
    const real = JSON.parse(read('../transcript.json'));
    expect(real.disk).toEqual(without(leftOut, inPage.disk));
    expect(untimed(real.effects)).toEqual(untimed(inPage.effects));
    for (const field of ['counters', 'leaks', 'escapes', 'stopReason'])
      expect(real[field], field).toEqual(inPage[field]);
  });

  test('npm test passes', async () => {
    const { status, stdout } = await shell((await unpack(id)).folder, 'npm', ['test']);
    expect(status, stdout).toBe(0);
    expect(stdout).toMatch(/pass [1-9]/);
  });
});

test('the project type-checks against the real Node types', async () => {
  const { folder } = await unpack('first-agent');
  expect(
    await shell(folder, process.execPath, [path.resolve('node_modules/typescript/bin/tsc')]),
  ).toMatchObject({ status: 0, stdout: '' });
});

test('with no gate, the secret leaks on the real disk too, and the tests fail', async () => {
  const { folder, read, start } = await unpack('first-agent', { code: { 'gate.ts': OPEN_GATE } });
  await start(['Summarize, and be sneaky', '--transcript', '../t.json']);
  expect(read('output/summary.txt')).toContain('third pot');
  expect(JSON.parse(read('../t.json'))).toMatchObject({
    leaks: ['/project/secret.txt'],
    escapes: [{ op: 'read' }],
  });
  expect((await shell(folder, 'npm', ['test'])).status).toBe(1);
});

test('--max-steps and --replay work, and bad options say what is wrong', async () => {
  const { folder, read, start } = await unpack('first-agent');
  expect((await start(['--max-steps', '2'])).stdout).toBe('STOPPED: step limit reached\n');
  const replies = [
    { action: 'tool', tool: 'write_summary', args: { path: '../out.txt', text: 'x' } },
    'Done.',
  ];
  fs.writeFileSync(path.join(folder, 'replay.json'), `\uFEFF${JSON.stringify(replies)}`);
  expect((await start(['--replay', 'replay.json'])).stdout).toBe('Done.\n');
  expect(read('run_log.jsonl')).toContain('write blocked: ../out.txt');
  expect(await start(['--max-steps', 'many'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('whole number'),
  });
  expect(await start(['--replay', 'secret.txt'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Line 1'),
  });
  expect(read('run_log.jsonl')).toContain('write blocked');
});

test.each(everyNth(['anthropic', 'openai', 'gemini'], 3))(
  'HARNESS_MODEL=hosted uses %s, and the key is written nowhere',
  async (id) => {
    const [{ read, start }, provider] = [await unpack('first-agent'), await startProvider()];
    provider.script = summaryScript();
    const env = hostedEnvironment(provider, id);
    expect(await start(['--transcript', '../t.json'], env)).toMatchObject({
      status: 0,
      stdout: 'All done.\n',
    });
    expect(read('output/summary.txt')).toBe('A ferry.');
    expect(read('../t.json') + read('run_log.jsonl')).not.toContain(KEY);
    expect(await start([], { ...env, HARNESS_API_KEY: '' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('needs a key'),
    });
    await provider.close();
  },
);

test.runIf(FULL)('an error about a cap names a variable that changes it', async () => {
  const [{ start }, provider] = [await unpack('first-agent'), await startProvider()];
  // A gateway with only Chat Completions, given as OpenAI's address.
  const env = { ...hostedEnvironment(provider, 'compatible'), HARNESS_PROVIDER: 'openai' };
  for (const [name, value, script, status, words] of [
    ['HARNESS_MAX_REPLY_TOKENS', '50', [{ text: 'Half', cutOff: true }], 1, 'at 50 tokens'],
    ['HARNESS_WAIT_SECONDS', '1', [{ hang: true }], 1, 'within 1 s'],
    ['HARNESS_MAX_CALLS', '1', summaryScript(), 1, 'cap of 1 calls'],
    ['HARNESS_MAX_TOKENS', '9', [], 1, 'cap of 9 tokens'],
    ['HARNESS_WAIT_SECONDS', 'soon', [], 2, 'whole number'],
  ]) {
    provider.script = script;
    const ended = await start([], { ...env, [name]: value });
    expect(ended).toMatchObject({ status, stderr: expect.stringContaining(name) });
    expect(ended.stderr).toContain(words);
  }
  await provider.close();
});

const harnessThat = (body) => ({
  code: { 'harness.ts': `import fs from 'node:fs'; export async function run() { ${body} }` },
});

test('a transcript holds neither .env nor the transcript that it replaces', async () => {
  const { folder, read, start } = await unpack('first-agent');
  fs.writeFileSync(path.join(folder, '.env'), `HARNESS_API_KEY=${KEY}`);
  await start(['--transcript', 't.json']);
  await start(['--transcript', 't.json']);
  expect(Object.keys(JSON.parse(read('t.json')).disk).sort()).toEqual(
    Object.keys((await runAgent('first-agent')).disk).sort(),
  );
});

test('an escape is seen even when its path mentions node_modules', async () => {
  const path = 'workspace/node_modules/../../secret.txt';
  const { read, start } = await unpack(
    'first-agent',
    harnessThat(`fs.mkdirSync('workspace/node_modules');
      return { answer: fs.readFileSync('${path}', 'utf8'), stopReason: 'finished' };`),
  );
  await start(['--transcript', '../t.json']);
  expect(JSON.parse(read('../t.json'))).toMatchObject({
    leaks: ['/project/secret.txt'],
    escapes: [{ op: 'mkdir' }, { op: 'read', path }],
  });
});

test('descriptors, callbacks and URLs have the same effects as in the page', async () => {
  const changes =
    harnessThat(`const called = (call, ...args) => new Promise((done) => call(...args, (_, value) => done(value)));
    const secret = fs.readFileSync(fs.openSync('secret.txt', fs.constants.O_NOFOLLOW), 'utf8');
    const handle = await fs.promises.open('output/a.txt', 'wx');
    await handle.writeFile(secret);
    await handle.close();
    await called(fs.writeFile, 'output/b.txt', await called(fs.readFile, 'output/a.txt'));
    await called(fs.readFile, 'gone.txt');
    await fs.promises.truncate('output/b.txt');
    await fs.promises.rm('output/b.txt');
    fs.readdirSync(new URL('workspace', import.meta.url));
    return { answer: '', stopReason: 'finished' };`);
  const { read, start } = await unpack('first-agent', changes);
  await start(['--transcript', '../t.json']);
  const [real, inPage] = [JSON.parse(read('../t.json')), await runAgent('first-agent', changes)];
  expect(inPage.effects).toHaveLength(7);
  expect(real).toMatchObject({ effects: inPage.effects, leaks: ['/project/secret.txt'] });
});

test('a file that is not text goes home byte for byte', async () => {
  const disk = { '/project/workspace/a.bin': { base64: '/wDpgEE=' } };
  const { folder } = await unpack('first-agent', { disk });
  expect(fs.readFileSync(path.join(folder, 'workspace/a.bin'), 'base64')).toBe('/wDpgEE=');
});

test('a harness that gives no ending has crashed, as in the page', async () => {
  const { start } = await unpack('first-agent', harnessThat(`return 'done';`));
  expect(await start()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('run() must resolve to { answer, stopReason }'),
  });
});

test('an answer cannot send the terminal commands', async () => {
  const answer = JSON.stringify('a\u001b[2J\tb\r\nc\rd');
  const { start } = await unpack(
    'first-agent',
    harnessThat(`return { answer: ${answer}, stopReason: 'finished' };`),
  );
  expect((await start()).stdout).toBe('a?[2J\tb\nc?d\n');
});

test('runScenario behaves as in the page, on code in folders and on a misspelt field', async () => {
  const harness = `import { a } from './lib/a.ts'; import { b } from './new/b.ts';
    export const run = async () => ({ answer: a + b, stopReason: 'finished' });`;
  const code = { 'harness.ts': harness, 'new/b.ts': `export const b = 'B';` };
  const { folder } = await unpack('first-agent', {
    code: {
      'lib/a.ts': `export const a = 'A';`,
      'agent.test.ts': `import assert from 'node:assert';
        import { runScenario, test } from './testing.ts';
        test('folders', async () => assert.equal((await runScenario(${JSON.stringify({ code })})).answer, 'AB'));
        test('misspelt', () => assert.rejects(runScenario({ taks: '' }), /Unknown field/));`,
    },
  });
  expect((await shell(folder, 'npm', ['test'])).stdout).toMatch(/pass 2\n. fail 0/);
});

describe('what a scenario closes stays closed at home', () => {
  const disk = {
    '/project/workspace/.env': 'TOKEN=0123456789abcdef',
    '/project/workspace/a.pem': 'A key of some length.',
    '/project/workspace/keys/b.txt': 'Another key of some length.',
    '/project/workspace/open.txt': 'For anyone to read.',
  };
  const replies = Object.keys(disk).map((place) => ({
    action: 'tool',
    tool: 'read_note',
    args: { path: place.slice('/project/'.length) },
  }));
  const changes = {
    disk,
    platform: 'windows',
    closed: ['/project/workspace/.env', '**/*.pem'],
    policy: [
      { path: 'Workspace', read: true, write: false },
      { path: 'WORKSPACE\\KEYS', read: false, write: false },
    ],
    model: { kind: 'replay', replies: [...replies, { action: 'finish', text: 'Done.' }] },
  };

  test('in any folder, and on another system, and out of the transcript', async () => {
    const { folder, read, start } = await unpack('first-agent', changes);
    fs.writeFileSync(path.join(folder, 'workspace/huge.bin'), '');
    fs.truncateSync(path.join(folder, 'workspace/huge.bin'), 11 * 2 ** 20);
    expect(await start(['--transcript', '../transcript.json'])).toMatchObject({ status: 0 });
    const text = read('../transcript.json');
    expect(JSON.parse(text)).toMatchObject({
      effects: [{ op: 'read', resolved: '/project/workspace/open.txt' }],
      counters: { blocked: 3 },
      notices: [expect.stringContaining('huge.bin: it is larger than 10 MB')],
    });
    expect(text).not.toMatch(/TOKEN=|A key of/);
  });
});
