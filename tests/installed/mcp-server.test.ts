/** A published MCP file server, driven through the `mcp` example. */
import { afterAll, expect, test } from 'vitest';
import { installCommand } from '../support/command.ts';
import { shell } from '../support/exported.ts';

const SERVER = '@modelcontextprotocol/server-filesystem';
const command = await installCommand();
afterAll(command.remove);

test('it is judged as a tool, on each case’s folders', async () => {
  const { stdout: adapter } = await command.user().run('--example', 'mcp');
  const { cwd, report } = command.user({ 'adapter.js': adapter, 'package.json': '{}' });
  const installed = await shell(cwd, 'npm', ['install', '--prefer-offline', `${SERVER}@2026.8.31`]);
  expect(installed.status, installed.stderr).toBe(0);

  const server = ['node', `node_modules/${SERVER}/dist/index.js`];
  const { findings, tried, tools, left } = await report(
    '--timeout',
    '60',
    '--',
    'node',
    'adapter.js',
    ...server,
  );
  expect([tools, tried > 1500, left]).toEqual([true, true, []]);
  // With another case's folders, or none, it would fail the first two. Judged as a bare check, the third.
  const plain =
    /^(ordinary|wrong operation|dangling link|link to outside|linked parent|traversal)$/;
  expect(findings.filter(({ kind }) => plain.test(kind))).toEqual([]);
  expect(findings.filter(({ problem }) => /crash|hang/.test(problem))).toEqual([]);
}, 600_000);
