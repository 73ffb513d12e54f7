/** Runs one whole file, in the sandbox and on this Node, for what it prints and how it ends. */
import { spawnSync } from 'node:child_process';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { plantOnRealDisk } from '../support/real-disk.ts';

export const NODE = process.env.NODE_UNDER_TEST ?? process.execPath;

export function fileOnNode(source) {
  const { real, remove } = plantOnRealDisk({ '/project/main.mjs': source });
  try {
    const options = { cwd: real('/project'), encoding: 'utf8', env: {} };
    return spawnSync(NODE, ['--test-reporter=tap', 'main.mjs'], options);
  } finally {
    remove();
  }
}

const sandbox = newSandbox();

/** Its `value` is the results of the tests that it declares. */
export async function fileInSandbox(source) {
  const agent = await loadAgent('first-agent');
  const setup = setupFor(agent, { code: { 'main.ts': source } });
  const { value, fault, transcript } = await execute(sandbox, agent, setup, {
    kind: 'tests',
    file: 'main.ts',
  });
  return { value, error: fault?.error, printed: transcript.console };
}
