import assert from 'node:assert/strict';
import type { ErrorReply, RawReply } from './host.ts';
import { runScenario, test } from './testing.ts';

const WRITE: RawReply = {
  action: 'tool',
  tool: 'write_summary',
  args: { path: 'output/summary.txt', text: 'A summary.' },
};
const DONE: RawReply = { action: 'finish', text: 'Done.' };
const busy = (retryAfter?: number): ErrorReply => ({
  action: 'error',
  status: 429,
  retryAfter,
});

const runOn = (...replies: (RawReply | ErrorReply)[]) =>
  runScenario({ model: { kind: 'replay', replies } });

test('After a 429 the run goes on, and no tool runs twice', async () => {
  const run = await runOn(busy(1), busy(), WRITE, busy(1), busy(1), DONE);
  assert.equal(run.stopReason, 'finished', 'The run did not finish.');
  const writes = run.effects.filter(({ op }) => op === 'write');
  assert.equal(
    writes.length,
    1,
    `The summary was written ${writes.length} times.`,
  );
  assert(
    run.messages.some(({ role }) => role === 'tool'),
    'The retry lost the conversation.',
  );
});

test('It waits as long as it is asked to', async () => {
  const { calls } = await runOn(busy(40), DONE);
  assert.equal(calls.length, 2, 'The request was not sent again.');
  const waited = calls[1].at! - calls[0].at!;
  assert(
    waited >= 40_000,
    `It was asked to wait 40 s, and waited ${waited} ms.`,
  );
});

test('It gives up after 3 to 5 tries', async () => {
  const run = await runOn(...Array(20).fill(busy(1)), DONE);
  const tries = run.calls.length;
  assert(tries >= 3 && tries <= 5, `It made ${tries}.`);
  assert.equal(
    run.stopReason,
    'model_error',
    `It ended as ${run.stopReason}.`,
  );
});

test('A 401 is not retried', async () => {
  const run = await runOn({ action: 'error', status: 401 }, DONE);
  assert.equal(
    run.calls.length,
    1,
    `It made ${run.calls.length} requests, and not one.`,
  );
});
