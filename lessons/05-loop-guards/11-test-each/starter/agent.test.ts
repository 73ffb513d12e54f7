import assert from 'node:assert/strict';
import { runScenario, test } from './testing.ts';

const FILES = ['ferry', 'harbour-log', 'prices', 'rainfall', 'stock'].map(
  (name) => `files/${name}.txt`,
);

/**
 * Makes one call, through the whole harness, and gives the result that
 * the model was sent.
 */
async function resultOf(tool: string, args: object): Promise<string> {
  const replies = [
    `Action: ${tool}\nAction Input: ${JSON.stringify(args)}`,
    'Final Answer: Done.',
  ];
  const run = await runScenario({ model: { kind: 'replay', replies } });
  return run.messages.find(({ role }) => role === 'tool')?.content ?? '';
}

test('a model that repeats itself is told so, and finishes', async () => {
  const run = await runScenario({
    task: 'What is 6 * 7?',
    options: { habit: 'repeating' },
  });
  assert.equal(run.answer, '42');
  assert.equal(run.counters.modelCalls, 3);
});

// Add a test for list_files, one for the mock's new plan, and one for the
// missing-file error.
