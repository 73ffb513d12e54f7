import fs from 'node:fs';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';

const [sandbox, agent] = [newSandbox(), await loadAgent('first-agent')];
const code = {
  'apply.ts': fs.readFileSync('tests/platforms/apply.js', 'utf8'),
  'main.ts': `import fs from 'node:fs'; import os from 'node:os'; import path from 'node:path'; import url from 'node:url';
import { apply } from './apply.ts';
export default (calls) => apply({ fs, os, path, url, process }, calls);`,
};

/** Makes calls such as `['fs.readFileSync', 'a.txt']` in one run. */
export async function runCalls(changes, calls) {
  const entry = { kind: 'call', file: 'main.ts', name: 'default', args: [calls] };
  const setup = setupFor(agent, { secrets: [], ...changes, code });
  const { value, fault, transcript } = await execute(sandbox, agent, setup, entry);
  if (fault) throw fault;
  return { results: value, transcript };
}

export const callsIn = async (changes, calls) => (await runCalls(changes, calls)).results;
