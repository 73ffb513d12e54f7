import assert from 'node:assert';
import { listFiles, readFile } from './files.ts';
import { runScenario, test } from './testing.ts';

test('five files', () => assert.equal(listFiles().split('\n').length, 5));

test('a helpful error', () => assert.throws(() => readFile('files/x'), /rainfall/));

test('the mock reads before it answers', async () => {
  const { effects } = await runScenario({ task: 'Which file mentions winter?' });
  assert.ok(effects.some(({ op, resolved }) => op === 'read' && resolved.endsWith('rainfall.txt')));
});
