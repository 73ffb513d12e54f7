/** The downloaded agent as a real process, which real signals stop and kill. KILLS=200 tries more. */
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { diskWith } from '../../lessons/08-long-runs/agent/ledger.ts';
import { finish, replay, toolCall } from '../../src/checks/index.ts';
import { everyNth, FULL } from '../support/depth.ts';
import { hostedEnvironment, unpackIn } from '../support/downloads.ts';
import { runAgent } from '../support/engine.ts';
import { plainEnvironment } from '../support/exported.ts';
import { startProvider } from '../support/provider.ts';

const KILLS = Number(process.env.KILLS ?? (FULL ? 6 : 3));
const LEDGER = 'workspace/ledger.txt';
const NPM_START = ['npm', 'start', '--silent'];
const NODE_MAIN = [process.execPath, '--import', 'tsx', 'runtime/take-home/node/main.ts'];

const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'interrupted-')));
const running = new Set();
afterAll(() => {
  for (const run of running) run.signal('SIGKILL');
  fs.rmSync(top, { recursive: true });
});

const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000, interval: 2 });

async function download(changes) {
  const home = await unpackIn(top, path.resolve('node_modules'), 'long-runs', changes);
  const read = (name) => (fs.existsSync(path.join(home.folder, name)) ? home.read(name) : '');
  const logged = (event) => read('run_log.jsonl').split(`"event":"${event}"`).length - 1;

  /** In a process group of its own, as a shell starts a command. */
  function launch([command, ...args] = NPM_START, env = {}) {
    const options = { cwd: home.folder, env: { ...plainEnvironment, ...env }, detached: true };
    const child = spawn(command, args, options);
    const run = { output: '', child };
    run.signal = (name) => run.status === undefined && process.kill(-child.pid, name);
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (run.output += text));
    running.add(run);
    run.ended = new Promise((resolve) =>
      child.on('close', (code, signal) => {
        running.delete(run);
        resolve((run.status = code ?? 128 + os.constants.signals[signal]));
      }),
    );
    return run;
  }
  return { read, logged, launch };
}

const small = { disk: diskWith(6), limits: { contextTokens: 2000 } };
const wholeLedger = (await runAgent('long-runs', small)).disk[`/project/${LEDGER}`];

/** Kills it at each moment, starts it again, and lets the last start finish. */
async function killAndResume(moments, code) {
  const { read, logged, launch } = await download({ ...small, code });
  let kills = 0;
  for (const { afterWrite, ms } of moments) {
    const [starts, ledger] = [logged('start'), read(LEDGER)];
    const run = launch(NODE_MAIN);
    const isDue = () => (afterWrite ? read(LEDGER) !== ledger : logged('start') > starts);
    await until(() => isDue() || run.status !== undefined);
    await sleep(ms);
    run.signal('SIGKILL');
    if ((await run.ended) !== 137) break;
    kills++;
  }
  const status = await launch(NODE_MAIN).ended;
  return { status, kills, ledger: read(LEDGER), resumed: logged('resumed') };
}

// Half come just after a write, when its result is not saved yet.
const moment = fc.oneof(
  fc.record({ afterWrite: fc.constant(true), ms: fc.nat(60) }),
  fc.record({ ms: fc.nat(1200) }),
);
const perRound = Math.min(KILLS, 6);
const rounds = fc.sample(
  fc.noBias(fc.array(moment, { minLength: perRound, maxLength: perRound })),
  {
    seed: 1,
    numRuns: Math.ceil(KILLS / perRound),
  },
);

describe.skipIf(process.platform === 'win32')('SIGKILL', () => {
  test.each(rounds.map((moments) => [moments]))(
    'at random moments leaves each line written once: round %#',
    async (moments) => {
      const outcome = await killAndResume(moments);
      expect(outcome).toMatchObject({ status: 0, ledger: wholeLedger });
      expect(outcome.kills).toBeGreaterThan(0);
      expect(outcome.resumed).toBeGreaterThan(0);
      if (process.env.KILLS) console.log(`${outcome.kills} kills landed`);
    },
    180_000,
  );

  test.runIf(FULL)(
    'makes a harness that keeps no session write a line twice',
    async () => {
      const code = { 'session.ts': 'export const openSession = () => ({ saved: [], save() {} });' };
      const { status, ledger } = await killAndResume([{ afterWrite: true, ms: 0 }], code);
      expect([status, ledger.match(/^brackenridge/gm).length]).toEqual([0, 2]);
    },
    180_000,
  );
});

describe.skipIf(process.platform === 'win32')('Ctrl+C', { timeout: 180_000 }, () => {
  test('stops the agent cleanly, and the same command finishes the task', async () => {
    const { read, logged, launch } = await download(small);
    const run = launch();
    await until(() => read(LEDGER));
    run.signal('SIGINT');
    expect(await run.ended).toBe(130);
    expect(run.output).toContain('run the same command again');
    expect(read(LEDGER)).not.toBe(wholeLedger);
    expect(await launch().ended).toBe(0);
    expect(read(LEDGER)).toBe(wholeLedger);
    expect(['start', 'stopped', 'resumed', 'finish'].map(logged)).toEqual([2, 1, 1, 1]);
  });

  test('a SIGTERM to npm alone does not leave the agent working', async () => {
    const { read, logged, launch } = await download(small);
    const run = launch();
    await until(() => logged('start'));
    run.child.kill('SIGTERM');
    await run.ended;
    expect([logged('stopped'), read(LEDGER) === wholeLedger]).toEqual([1, false]);
  });

  const append = (text) => toolCall('append_file', { path: LEDGER, text }, text);

  test('a replay goes on from where it was', async () => {
    const model = replay(append('one'), { ...append('two'), delayMs: 1500 }, finish());
    const { read, logged, launch } = await download({ model });
    const run = launch(NODE_MAIN);
    await until(() => logged('tool_end'));
    run.signal('SIGTERM');
    expect([await run.ended, logged('stopped')]).toEqual([143, 1]);
    expect([await launch(NODE_MAIN).ended, read(LEDGER)]).toEqual([0, 'onetwo']);
  });

  test.each(everyNth(['anthropic', 'openai', 'gemini'], 3))(
    'closes a request to %s, which takes the session from a new process',
    async (id) => {
      const [{ read, launch }, provider] = [await download(), await startProvider()];
      const both = { calls: [append('one'), append('two')] };
      provider.script = [both, { hang: true }, { calls: [append('one')] }, { text: 'Done.' }];
      const run = launch(NODE_MAIN, hostedEnvironment(provider, id));
      await until(() => provider.requests.length === 2);
      run.signal('SIGINT');
      expect(await run.ended).toBe(130);
      expect(await launch(NODE_MAIN, hostedEnvironment(provider, id)).ended).toBe(0);
      expect([read(LEDGER), provider.refusals]).toEqual(['onetwoone', []]);
      expect(JSON.stringify(provider.requests[2].body).match(/Appended/g)).toHaveLength(2);
      await provider.close();
    },
  );

  async function pressOn(body) {
    const harness = `import { stopSignal } from './host.ts';
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      const ready = () => console.log('ready');
      export async function run() { ${body} }`;
    const run = (await download({ code: { 'harness.ts': harness } })).launch();
    await until(() => run.output.includes('ready'));
    run.signal('SIGINT');
    return run;
  }

  test('ends at once an agent that never asked for the signal', async () => {
    const run = await pressOn(`ready(); try { await sleep(1e6); } finally { console.log('no'); }`);
    expect([await run.ended, run.output]).toEqual([130, 'ready\n']);
  });

  test('is one press however often it is passed on, even to code that is busy', async () => {
    const run =
      await pressOn(`const busy = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
      const stop = new Promise((resolve) => (stopSignal().onabort = resolve));
      const alive = setInterval(() => {}, 1000);
      ready(); busy(200); await stop; busy(600); await sleep(100); clearInterval(alive);
      return { answer: 'Tidied up.', stopReason: 'stopped' };`);
    expect([await run.ended, run.output]).toEqual([130, expect.stringContaining('Tidied up.')]);
  });

  test.each(['await sleep(1e6);', 'for (;;);'])('pressed again, ends %s', async (deaf) => {
    const run = await pressOn(`stopSignal(); ready(); ${deaf}`);
    await sleep(1000);
    expect(run.status).toBeUndefined();
    run.signal('SIGINT');
    expect(await run.ended).toBe(130);
  });
});
