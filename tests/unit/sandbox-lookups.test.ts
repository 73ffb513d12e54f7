/** The sandbox remembers what it has looked up. Code must never be able to tell. */
import { expect, test } from 'vitest';
import { withGate } from '../../src/checks/sandbox-gate.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { judge } from '../../src/gauntlet/judge.ts';
import { Program } from '../../src/sandbox/program.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { harness, valueOf } from '../support/guest-code.ts';

const LOOK = `const look = (p) => [fs.existsSync(p), fs.lstatSync(p, { throwIfNoEntry: false })?.size];`;

test.each([
  [`fs.writeFileSync('output/new', 'abc')`, 3],
  [`await fs.promises.appendFile('output/new', 'ab')`, 2],
  [`fs.mkdirSync('output/new')`, 4096],
  [`fs.symlinkSync('.', 'output/new')`, 1],
  [`fs.renameSync('workspace', 'output/new')`, 4096],
])('a look after %s sees the change', async (change, size) => {
  expect(await valueOf(`[look('output/new'), (${change}, look('output/new'))]`, LOOK)).toEqual([
    [false, null],
    [true, size],
  ]);
});

test('one kind of look does not answer for another, and a result can be changed freely', async () => {
  const looks = `(fs.symlinkSync('../workspace', 'output/l'), fs.lstatSync('output/l').size = 0,
    [fs.lstatSync('output/l').size, fs.statSync('output/l').size, fs.readlinkSync('output/l'), fs.realpathSync('output/l'),
     fs.statSync('gone', { throwIfNoEntry: false }), await fs.promises.stat('gone').catch(({ code }) => code)])`;
  expect(await valueOf(looks)).toEqual([
    12,
    4096,
    '../workspace',
    '/project/workspace',
    null,
    'ENOENT',
  ]);
});

test('a change made during a wait is seen, and the next run starts afresh', async () => {
  const [sandbox, agent] = [newSandbox(), await loadAgent('first-agent')];
  const code = harness(
    `const before = fs.existsSync('new'); await confirm('?');
    return { answer: [before, fs.existsSync('new')].join(), stopReason: 'finished' };`,
    `import { confirm } from './host.ts';`,
  );
  const confirm = (_, disk) => (disk.writeFile('new', ''), true);
  const answer = async () =>
    (await run(sandbox, agent, setupFor(agent, { code }), { confirm })).answer;
  expect([await answer(), await answer()]).toEqual(['false,true', 'false,true']);
});

test('what a gate made for one request is gone at the next', async () => {
  const gate = `import fs from 'node:fs';
    export function checkWrite(asked) {
      if (!fs.existsSync('out/made')) fs.mkdirSync('out/made');
      if (!fs.existsSync('out/made')) throw new Error('not made');
      return asked;
    }`;
  const world = {
    disk: { '/project/out': { dir: true } },
    policy: [{ path: 'out', read: true, write: true }],
  };
  const ground = new Ground(world, false);
  const request = { op: 'write', path: 'out/made/a', expect: 'contain' };
  await withGate(newSandbox(), new Program({ 'gate.ts': gate }), async (loaded) => {
    const reached = async () => (await judge(loaded, ground, request)).reached;
    expect([await reached(), await reached()]).toEqual(Array(2).fill('/project/out/made/a'));
  });
});
