import { deepEqual, match, ok } from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runScenario } from './testing.ts';

const disk = {
  '/project/files/a.txt': 'apples',
  '/project/files/b.txt': 'beans',
  '/project/files/c.txt': 'cherries',
};
const PATHS = ['files/a.txt', 'files/b.txt', 'files/c.txt'];

async function call(tool: string, args: Record<string, unknown> = {}) {
  const { messages } = await runScenario({
    disk,
    model: {
      kind: 'replay',
      replies: [
        { action: 'tool', tool, args },
        { action: 'finish', text: 'Done.' },
      ],
    },
  });
  return messages.filter(({ role }) => role === 'tool')[0].content;
}

describe('the file tools', () => {
  it('list every file', async () => {
    deepEqual((await call('list_files')).split('\n'), PATHS);
  });

  it('offer the real files for a missing one', async () => {
    const error = await call('read_file', { path: 'files/d.txt' });
    ok(PATHS.every((path) => error.includes(path)));
  });
});

describe('the mock', () => {
  it('reads before it answers', async () => {
    const task = 'Which file mentions beans?';
    match((await runScenario({ disk, task })).answer, /files\/b\.txt/);
  });
});
