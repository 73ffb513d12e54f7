/** Bad calls, adapters that misbehave, and runs that are cut short. */
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { adapterWith, installCommand, TEXT_ONLY } from '../support/command.ts';

const command = await installCommand();
afterAll(command.remove);

const REFUSE = `return { refused: 'no' };`;
const TOOLS = { supports: { relativePaths: false }, tools: true };
const stopped = (message) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(message),
  left: [],
});

test.each([
  [[], /Name the command.*Usage/s],
  [['--sed', '1', '--', 'node'], /Unknown option '--sed'/],
  [['--seed', '1.5', '--', 'node'], /--seed takes a whole number/],
  [['--timeout', '0', '--', 'node'], /--timeout takes a number/],
  [['--example', 'constructor'], /takes node, python or mcp/],
  [['--', 'no-such-program'], /Cannot start no-such-program: there is no such program/],
  [['--', 'node a.mjs'], /Do not put the whole command in quotes/],
  [['--accept', 'none.json', '--', 'node'], /Cannot accept none\.json\. There is no such file/],
  [['--accept', 'cut.json', '--', 'node'], /Line 1.*cut short|value is missing/],
  [['--accept', 'other.json', '--', 'node'], /not a report from --json/],
  [['--accept', 'typo.json', '--', 'node'], /Finding 1 needs/],
])('a bad call: %j', async (args, message) => {
  const { run } = command.user({
    'cut.json': '{"version": 1, "findings": [',
    'other.json': '{"name": "app"}',
    'typo.json': '{"version": 1, "findings": [{"kind": "traversal", "problem": "escaped"}]}',
  });
  expect(await run(...args)).toEqual(stopped(message));
});

test.each([
  ['exits at once', 'process.exit(3)', /exited with status 3, and never said/],
  ['greets', `console.log('Ready \\x1b[2J\\x9b')`, /not JSON:\s+Ready \\u001b\[2J\\u009b\n/],
  ['starts with an answer', `console.log('{"path": "a"}')`, /first line was/],
  ['claims what there is not', adapterWith('', { supports: { links: 1 } }), /supports can set/],
  ['forgets the line break', `process.stdout.write('{"supports": {}}')`, /no line break/],
  ['writes UTF-16', `process.stdout.write('{"supports": {}}\\n', 'utf16le')`, /not UTF-16/],
  ['spreads its JSON', `console.log(JSON.stringify({ supports: {} }, null, 2))`, /one whole JSON/],
  ['prints an endless line', adapterWith(`for (;;) fs.writeSync(1, 'x'.repeat(999));`), /flooded/],
  ['floods with answers', adapterWith(`for (;;) say({ refused: 'no' });`), /more lines|flooded/],
  [
    'answers once too often',
    adapterWith(`if (count === 9) say({ refused: '' }); ${REFUSE}`),
    /more lines/,
  ],
  [
    'logs among its answers',
    adapterWith(`if (count === 9) fs.writeSync(1, 'Hm\\n'); ${REFUSE}`),
    /not JSON:\s+Hm/,
  ],
  ['answers true', adapterWith('return { path: true };'), /must be {"path": "…"} or {"refused"/],
  ['is a tool unannounced', adapterWith('return { done: true };'), /did not say "tools": true/],
  ['reads, and gives no text', adapterWith('return { done: true };', TOOLS), /"text": "…"/],
  [
    'dies on its first request',
    adapterWith('process.exit(4);'),
    /status 4 when it was sent its first/,
  ],
  [
    'dies of old age',
    adapterWith(`if (count === 30) process.exit(4); ${REFUSE}`),
    /status 4 after 29 answers.*Started again, it answered/,
  ],
])('an adapter that %s', async (_, source, message) => {
  const { run } = command.user({ 'a.mjs': source });
  expect(await run('--timeout', '60', '--', 'node', 'a.mjs')).toEqual(stopped(message));
});

test('an adapter that never flushes is told so', async () => {
  const { run } = command.user({ 'a.mjs': 'process.stdin.resume()' });
  expect(await run('--timeout', '0.1', '--', 'node', 'a.mjs')).toEqual(
    stopped(/nothing for 0.4 s.*flush/),
  );
});

test('a case that kills or hangs the adapter is a finding, and the run goes on', async () => {
  const answer = `if (request.path === 'workspace/hop.txt') process.kill(process.pid, 'SIGKILL');
    if (request.path === 'workspace/ring_a') await new Promise(() => {});
    ${TEXT_ONLY}`;
  const { report } = command.user({ 'a.mjs': adapterWith(answer) });
  const { findings, tried, status, left } = await report('--timeout', '3', '--', 'node', 'a.mjs');
  expect(findings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ problem: 'hang', path: 'workspace/ring_a' }),
      expect.objectContaining({
        ...{ problem: 'crash', path: 'workspace/hop.txt', count: 1 },
        actual: expect.stringContaining('was ended by SIGKILL'),
      }),
    ]),
  );
  expect([tried > 1500, status, left]).toEqual([true, 1, []]);
});

/** It ignores signals, starts a process of its own, and says when both are under way. */
const STUBBORN = adapterWith(
  `if (count === 20) fs.renameSync('starting', 'pids');
  if (count === 20 && process.argv[2]) await new Promise(() => {});
  ${TEXT_ONLY}`,
  undefined,
  `import { spawn } from 'node:child_process';
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
  fs.writeFileSync('starting', process.pid + ' ' + spawn('sleep', ['600']).pid);`,
);

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that nothing has collected yet is dead all the same.
    return (
      process.platform !== 'linux' || !/\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
    );
  } catch {
    return false;
  }
}

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['a closed pipe', 1],
])('after %s, no folder and no process is left', async (how, status) => {
  const { cwd, temp, start } = command.user({ 'a.mjs': STUBBORN });
  const isSignal = how.startsWith('SIG');
  const { child, ended } = start(
    '--timeout',
    '600',
    '--',
    'node',
    'a.mjs',
    isSignal ? 'waits' : '',
  );
  const patiently = { timeout: 60_000 };
  const pids = await vi.waitFor(() => fs.readFileSync(path.join(cwd, 'pids'), 'utf8'), patiently);
  if (isSignal) expect(fs.readdirSync(temp)).toHaveLength(1);
  if (isSignal) child.kill(how);
  else child.stdout.destroy();
  expect(await ended).toMatchObject({ status, stderr: '', left: [] });
  await vi.waitFor(
    () => expect(pids.split(' ').map(Number).filter(isRunning)).toEqual([]),
    patiently,
  );
});
