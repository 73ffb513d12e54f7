import assert from 'node:assert/strict';
import { runScenario, test, type Changes } from './testing.ts';

const LOG = '/project/workspace/log.txt';
const DONE = { action: 'finish', text: 'Done.' } as const;

const append = (text: string) =>
  ({
    action: 'tool',
    tool: 'append_file',
    args: { path: 'workspace/log.txt', text },
  }) as const;

type Replies = Extract<Changes['model'], { kind: 'replay' }>['replies'];
const play = (...replies: Replies) =>
  runScenario({ model: { kind: 'replay', replies } });

test('a failed request is made again, and its tool is not', async () => {
  const busy = { action: 'error', status: 503 } as const;
  const run = await play(append('one\n'), busy, DONE);
  assert.equal(run.stopReason, 'finished');
  assert.equal(run.disk[LOG], 'one\n');
});

test('a refused key ends the run at once', async () => {
  const run = await play({ action: 'error', status: 401 }, DONE);
  assert.equal(run.stopReason, 'model_error');
  assert.equal(run.counters.modelCalls, 1);
});

test('nothing in a reply that was cut off runs', async () => {
  const cut = { ...append('on'), cutOff: true };
  const run = await play(cut, append('one\n'), DONE);
  assert.equal(run.disk[LOG], 'one\n');
});
