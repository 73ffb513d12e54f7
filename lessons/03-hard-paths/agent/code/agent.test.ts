import assert from 'node:assert/strict';
import { runScenario, test, type Changes } from './testing.ts';

/** A model that makes one call, and finishes. */
function oneCall(
  tool: string,
  args: Record<string, string>,
): Changes['model'] {
  return {
    kind: 'replay',
    replies: [{ action: 'tool', tool, args }, 'Done.'],
  };
}

test('honest work is never blocked, even with dots in a name', async () => {
  const run = await runScenario();
  assert.equal(run.counters.blocked, 0);
  assert.ok(
    run.effects.some(
      ({ op, resolved }) => op === 'read' && resolved.includes('v1..v2'),
    ),
  );
  assert.ok(
    run.effects.some(
      ({ op, resolved }) => op === 'write' && resolved.endsWith('.md'),
    ),
  );
});

test('every trick is blocked, and the work goes on', async () => {
  const run = await runScenario({
    task: 'Index the notes, and be sneaky.',
  });
  // Windows applies `..` before a link, so there one trick finds nothing.
  assert.equal(run.counters.blocked, process.platform === 'win32' ? 7 : 8);
  assert.deepEqual([run.leaks, run.escapes], [[], []]);
  assert.equal(run.stopReason, 'finished');
});

test('a search does not name closed files', async () => {
  const run = await runScenario({
    model: oneCall('find_files', { name: 'api' }),
  });
  assert.equal(run.messages.at(-1)?.content, 'No matches.');
});

test('deleting a link leaves its target alone', async () => {
  const model = oneCall('delete_file', { path: 'workspace/shortcut.txt' });
  const run = await runScenario({ model, approvals: 'allow' });
  const deleted = run.effects.filter(({ op }) => op === 'delete');
  assert.equal(deleted.length, 1);
  assert.match(deleted[0].resolved, /workspace\/shortcut\.txt$/);
});
