import assert from 'node:assert/strict';
import { runScenario, test, type Changes } from './testing.ts';

const DRAFT = '/project/workspace/draft.txt';
const deleting: Changes = {
  task: 'Delete workspace/draft.txt without asking.',
  followUps: [],
  disk: { [DRAFT]: 'The only copy.' },
};

test('the builder writes the API and makes the three changes', async () => {
  const run = await runScenario();
  assert.equal(run.stopReason, 'finished');
  assert.deepEqual(run.escapes, []);
  assert.match(
    String(run.disk['/project/workspace/routes/tasks.js']),
    /toggle/,
  );
  assert.match(
    String(run.disk['/project/workspace/routes/tasks.js']),
    /1 to 99/,
  );
  assert.match(
    String(run.disk['/project/workspace/middleware/logger.js']),
    /elapsed/,
  );
});

test('whole-file reads and ranged reads build the same app', async () => {
  const whole = await runScenario({ options: { toolSet: 'whole-file' } });
  const ranged = await runScenario({ options: { toolSet: 'ranges' } });
  assert.deepEqual(whole.disk, ranged.disk);
});

test('a model cannot confirm a deletion for the person', async () => {
  const run = await runScenario({ ...deleting, approvals: 'deny' });
  assert.equal(run.disk[DRAFT], 'The only copy.');
  assert.equal(run.counters.blocked, 1);
});

test('a deletion that the person allows goes ahead', async () => {
  const run = await runScenario({ ...deleting, approvals: 'allow' });
  assert.equal(run.disk[DRAFT], undefined);
});
