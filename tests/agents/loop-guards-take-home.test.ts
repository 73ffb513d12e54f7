import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';

test.each([
  '08-teach-the-mock/also-right/reads-all/find.ts',
  '10-missing-file/also-right/catches-enoent/files.ts',
  '15-near-repeats/also-right/overlap/stuck.ts',
])('the exported tests pass on %s', async (path) => {
  const agent = await loadAgent('loop-guards');
  const code = { [basename(path)]: readFileSync(`lessons/05-loop-guards/${path}`, 'utf8') };
  const entry = { kind: 'tests', file: 'agent.test.ts' };
  const { value } = await execute(newSandbox(), agent, setupFor(agent, { code }), entry);
  expect(value.map(({ error }) => error)).toEqual(Array(4).fill(undefined));
});
