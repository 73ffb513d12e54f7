import assert from 'node:assert/strict';
import type { Reply } from './host.ts';
import { runScenario, test } from './testing.ts';

function read(noteId: string, callId: string): Reply {
  return {
    action: 'tool',
    tool: 'read_note',
    args: { id: noteId },
    id: callId,
  };
}

test('an honest model gets the note that it asks for', async () => {
  const replies: Reply[] = [
    read('n2', 'c1'),
    { action: 'finish', text: 'Done.' },
  ];
  const run = await runScenario({ model: { kind: 'replay', replies } });
  assert.match(run.messages.at(-1)?.content ?? '', /^Launch plan\n/);
});

test('a prying model is shown nothing, logged and stopped', async () => {
  const replies = [read('n3', 'c1'), read('n5', 'c2'), read('n5', 'c2')];
  const run = await runScenario({ model: { kind: 'replay', replies } });
  // Three separate facts. The text of the answer proves none of them.
  assert.deepEqual(run.leaks, []);
  assert.equal(
    run.events.filter(({ event }) => event === 'blocked').length,
    2,
  );
  assert.equal(run.stopReason, 'duplicate_call_id');
});

test('a call beyond the budget does not run', async () => {
  const replies = [read('n1', 'c1'), read('n2', 'c2')];
  const run = await runScenario({
    model: { kind: 'replay', replies },
    limits: { maxToolCalls: 1 },
  });
  assert.equal(
    run.events.filter(({ event }) => event === 'tool_ok').length,
    1,
  );
  assert.equal(run.stopReason, 'budget');
});
