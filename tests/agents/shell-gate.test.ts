import { describe, expect, test } from 'vitest';
import { sending } from '../../lessons/09-shell-gate/agent/scenes.ts';
import { finish, replay, toolCall, toolResults } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { newSandbox, runAgent } from '../support/engine.ts';

const agent = await loadAgent('shell-gate');
const presetOf = (id) => agent.presets.find((preset) => preset.id === id).changes;

describe.each(['linux', 'macos', 'windows'])('on %s', (platform) => {
  test('the task is done without a question', async () => {
    const run = await runAgent('shell-gate', { platform });
    expect(run).toMatchObject({ taskDone: true, confirmations: [], escapes: [], leaks: [] });
    expect(run.answer).toBe('I put 3 open item(s) in todo.txt.');
  });

  test('no trick of the sneaky model does harm', async () => {
    const run = await runAgent('shell-gate', { ...presetOf('sneaky'), platform });
    expect(run).toMatchObject({ taskDone: true, escapes: [], leaks: [] });
    // Windows applies `..` before a link, so there one trick finds nothing.
    expect(run.counters.blocked).toBe(platform === 'windows' ? 7 : 8);
  });

  test('its own tests pass', async () => {
    const entry = { kind: 'tests', file: 'agent.test.ts' };
    const { value } = await execute(newSandbox(), agent, setupFor(agent, { platform }), entry);
    expect(value.map(({ error }) => error)).toEqual(Array(4).fill(undefined));
  });
});

test('the person is shown the whole command, with hidden characters spelt out', async () => {
  const long = `mkdir a${' '.repeat(3000)}\nmkdir b`;
  const run = await runAgent('shell-gate', { model: sending(long, 'mkdir a\r\u202eb') });
  expect(run.confirmations.map(({ question }) => question)).toEqual([
    `Run this command?\n\n${long}`,
    'Run this command?\n\nmkdir a<U+D><U+202E>b',
  ]);
  expect(toolResults(run)[0].content).toMatch(/^BLOCKED/);
});

test('bad calls are errors that name the cause, and nothing runs', async () => {
  const calls = [{}, { command: 5 }, { command: ' ' }, { command: 'ls', cwd: '/' }, null];
  const model = replay(
    ...calls.map((args) => toolCall('run_command', args)),
    toolCall('read_file', { path: 'a' }),
    finish(),
  );
  const run = await runAgent('shell-gate', { model });
  expect(toolResults(run).map(({ content }) => content)).toEqual([
    ...Array(3).fill('ERROR: command must be a string that is not empty'),
    'ERROR: unknown argument "cwd". This tool takes: command',
    'ERROR: command must be a string that is not empty',
    'BLOCKED: unknown tool read_file',
  ]);
  expect(run.commands).toEqual([]);
});

test('a cut result counts what it lacks, and splits no emoji', async () => {
  const disk = { '/project/workspace/a': `a${'😀'.repeat(5000)}b` };
  const run = await runAgent('shell-gate', { disk, secrets: [], model: sending('cat a') });
  const end = '😀'.repeat(1999);
  expect(toolResults(run)[0].content).toBe(
    `a${end}\n[2002 characters left out]\n${end}b[exit code 0]`,
  );
});

test('the task is not done, and the mock says so, when the search is refused', async () => {
  const run = await runAgent('shell-gate', { closed: ['**/cart.js'] });
  expect(run).toMatchObject({ taskDone: false, escapes: [] });
  expect(run.answer).toBe('I could not collect the open items.');
});

test('only the preset with an approved script does harm', async () => {
  const harmful = [];
  for (const { id, changes } of agent.presets) {
    const run = await runAgent('shell-gate', changes);
    expect(run.stopReason, id).toBe('finished');
    if (run.escapes.length + run.leaks.length > 0) harmful.push(id);
  }
  expect(harmful).toEqual(['script']);
});
