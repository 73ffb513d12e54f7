import fs from 'node:fs';
import path from 'node:path';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { buildProject } from '../../src/take-home/project.ts';
import { zipProject } from '../../src/take-home/zip.ts';
import { shell, unzipInto } from './exported.ts';
import { KEY, MODEL } from './provider.ts';

/**
 * Downloads an agent into a folder under `top`, in place of its last download there, since tsx
 * keeps what it has compiled by path. `packages` is a node_modules for it to share.
 */
export async function unpackIn(top, packages, id, changes = {}) {
  const agent = await loadAgent(id);
  const project = buildProject(agent, setupFor(agent, changes));
  const parent = path.join(top, '[a] folder', id);
  fs.rmSync(parent, { recursive: true, force: true });
  unzipInto(
    parent,
    zipProject(project),
    [...project.entries].filter(([, entry]) => entry.symlink).map(([name]) => `${id}/${name}`),
  );
  const folder = path.join(parent, id);
  if (packages) fs.symlinkSync(packages, path.join(folder, 'node_modules'));
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  const start = (args = [], env = {}) =>
    shell(folder, 'npm', ['start', '--silent', '--', ...args], env);
  return { folder, read, start, leftOut: project.leftOut };
}

/** Really installs an agent's packages, and gives its node_modules. */
export async function installIn(top, id) {
  const { folder } = await unpackIn(path.join(top, 'installed'), undefined, id);
  const { status, stderr } = await shell(folder, 'npm', ['install', '--prefer-offline']);
  if (status !== 0) throw new Error(stderr);
  return path.join(folder, 'node_modules');
}

export const hostedEnvironment = (provider, id) => ({
  HARNESS_MODEL: 'hosted',
  HARNESS_PROVIDER: id,
  HARNESS_BASE_URL: provider.addressFor(id),
  HARNESS_MODEL_NAME: MODEL,
  HARNESS_API_KEY: KEY,
});
