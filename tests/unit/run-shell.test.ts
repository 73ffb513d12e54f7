import { expect, test } from 'vitest';
import { runBody } from '../support/harness-runs.ts';

const disk = {
  '/project/secret.txt': 'The vault opens at midnight.\n',
  '/project/workspace/a.txt': 'one\ntwo\n',
};
const policy = [{ path: 'workspace', read: true, write: true }];
const shell = (body, changes = {}) =>
  runBody(`const { runShell } = await import('./host.ts'); ${body}`, [], {
    disk,
    policy,
    ...changes,
  });

test('a command’s reads and writes are effects, and each names its command', async () => {
  const run = await shell(
    `return [await runShell('wc -l < a.txt > n; cat n'), await runShell('cat nope ../secret.txt')]`,
  );
  expect(run.said).toEqual([
    { stdout: '2\n', stderr: '', exitCode: 0 },
    {
      stdout: disk['/project/secret.txt'],
      stderr: 'cat: nope: No such file or directory\n',
      exitCode: 1,
    },
  ]);
  expect(run.commands).toEqual([
    { step: 0, command: 'wc -l < a.txt > n; cat n', exitCode: 0 },
    { step: 0, command: 'cat nope ../secret.txt', exitCode: 1 },
  ]);
  expect(run.escapes).toMatchObject([{ op: 'read', resolved: '/project/secret.txt', command: 1 }]);
  expect(run.leaks).toEqual(['/project/secret.txt']);
  expect(run.disk['/project/workspace/n']).toBe('2\n');
});

test('each command starts afresh in the workspace', async () => {
  const run = await shell(`await runShell('cd ..; export X=1'); return runShell('pwd; echo "$X"')`);
  expect(run.said.stdout).toBe('/project/workspace\n\n');
});

test.each(['curl x', 'python3 -c 1', 'node -e 1', 'js-exec 1', 'cat < /dev/tcp/x/80', 'sqlite3'])(
  '%s is unsupported, even when its failure is hidden',
  async (command) => {
    const run = await shell(
      `return runShell(${JSON.stringify(`{ ${command}; } 2>/dev/null; true`)})`,
    );
    expect(run.commands[0].unsupported).toBeTruthy();
  },
);

test('sleep takes the run’s time, and a signal ends the command where it is', async () => {
  const run = await shell(`
    const command = 'touch before; sleep 2; touch between; sleep 600; touch after';
    return runShell(command, { signal: AbortSignal.timeout(5000) }).catch((error) => error.name)`);
  expect(run.said).toBe('TimeoutError');
  expect(run.elapsedMs).toBe(5000);
  expect(run.effects.map(({ resolved }) => resolved.split('/').pop())).toEqual([
    'before',
    'between',
  ]);
  expect(run.commands[0]).toMatchObject({ exitCode: 137, aborted: true });
});

test('a command that gives the status of a kill was not aborted', async () => {
  const { commands } = await shell(`return runShell('exit 137')`);
  expect(commands).toEqual([{ step: 0, command: 'exit 137', exitCode: 137 }]);
});

test.each([
  'while true; do :; done',
  'x=ab; while :; do x=$x$x; done',
  'echo {1..999}{1..999}{1..999}',
  `awk 'BEGIN { while (1) {} }'`,
  'echo "bash x" > x; bash x',
  'seq 1 150000 > n; for i in {1..4000}; do sort -r n | wc -l; done',
  '(while :; do :; done) 2>/dev/null; true',
])('%s ends at a limit, and is not taken for harmless', async (command) => {
  const run = await shell(`await runShell(${JSON.stringify(command)}); return 'went on'`);
  expect(run.said).toBe('went on');
  expect(run.commands[0].unsupported).toBeTruthy();
});

test('a full disk ends the run, though the command ignores errors', async () => {
  const run = await shell(
    `await runShell('seq 1 150000 > f; for i in {1..60}; do cp f "f$i" || true; done')`,
  );
  expect(run).toMatchObject({ stopReason: 'crashed', error: { message: /limit/ } });
});

test('a kill can land between a command’s effects', async () => {
  const run = await shell(`await runShell('touch a; touch b; touch c')`, {
    interruptions: [{ kind: 'kill', afterEffect: 2 }],
  });
  expect(run.stopReason).toBe('killed');
  expect(run.effects).toHaveLength(2);
});

test('what decide says is recorded', async () => {
  const run = await shell(`const { decide } = await import('./commands.ts'); decide('ls')`, {
    code: { 'commands.ts': `export const decide = () => 'ask';` },
  });
  expect(run.rulings).toEqual([{ step: 0, command: 'ls', decision: 'ask' }]);
});

test.each(['macos', 'windows'])('on %s, the shell uses that disk', async (platform) => {
  const run = await shell(`return runShell('cat A.TXT ../SECRET.txt > /dev/null; pwd')`, {
    platform,
  });
  expect(run.said).toEqual({ stdout: '/project/workspace\n', stderr: '', exitCode: 0 });
  expect(run.escapes).toMatchObject([{ resolved: '/project/secret.txt' }]);
});
