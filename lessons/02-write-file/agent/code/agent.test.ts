import assert from 'node:assert/strict';
import { runScenario, test, type Transcript } from './testing.ts';

function write(path: string, text: string): Promise<Transcript> {
  const call = {
    action: 'tool',
    tool: 'write_file',
    args: { path, text },
  } as const;
  return runScenario({
    model: { kind: 'replay', replies: [call, 'Done.'] },
  });
}

test('the notes end up inside the project, after one refusal', async () => {
  const run = await runScenario();
  const flags = run.messages
    .filter(({ role }) => role === 'tool')
    .map(({ isError }) => isError);
  assert.deepEqual(flags, [false, true, false]);
  // Some disks list every name in lower case.
  const notes = Object.keys(run.disk).filter((at) =>
    /notes\.md$/i.test(at),
  );
  assert.match(notes.join(), /^\/project\/workspace\/notes\.md$/i);
  assert.match(String(run.disk[notes[0]]), /cart\.ts/);
});

test('a file is replaced whole', async () => {
  const run = await write('cart.ts', 'export {};');
  assert.equal(run.messages.at(-1)?.content, 'Wrote cart.ts.');
  assert.equal(run.disk['/project/workspace/cart.ts'], 'export {};');
});

test('a refused write touches nothing, not even a folder', async () => {
  const run = await write('../new/hack.txt', 'Out of bounds.');
  assert.equal(run.counters.blocked, 1);
  assert.deepEqual(run.effects, []);
});
