/** What the page's disk cannot hold: each download runs under Node, on pipes and locked folders. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { finish, replay } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { buildProject } from '../../src/take-home/project.ts';
import { zipProject } from '../../src/take-home/zip.ts';
import { unzipInto } from '../support/exported.ts';
import { FILE_AGENTS } from '../support/file-agents.ts';

const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'real-disk-')));
afterAll(() => fs.rmSync(top, { recursive: true }));

async function unpack(id, changes) {
  const agent = await loadAgent(id);
  const parent = fs.mkdtempSync(path.join(top, 'project-'));
  unzipInto(parent, zipProject(buildProject(agent, setupFor(agent, changes))));
  const home = path.join(parent, id);
  fs.symlinkSync(path.resolve('node_modules'), path.join(home, 'node_modules'));
  for (const folder of [top, parent]) fs.chmodSync(folder, 0o755);
  return home;
}

// The limit only ends a run that hangs, which is the fault under test.
const node = (cwd, script) =>
  execFileSync(process.execPath, ['--import', 'tsx', script], {
    cwd,
    encoding: 'utf8',
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });

describe.skipIf(process.platform === 'win32')('on a real disk', () => {
  test.each(FILE_AGENTS)(
    '$id answers a named pipe with an error',
    async ({ id, root, folder, outbox = folder, read, write, options }) => {
      const calls = [read(`${folder}/in`), write?.(`${outbox}/out`)].filter(Boolean);
      const home = await unpack(id, { options, model: replay(...calls, finish()) });
      for (const { args } of calls) {
        const pipe = path.join(home, root, args.path);
        fs.mkdirSync(path.dirname(pipe), { recursive: true });
        execFileSync('mkfifo', [pipe]);
      }
      node(home, 'runtime/take-home/node/main.ts');
      const log = fs.readFileSync(path.join(home, 'run_log.jsonl'), 'utf8').trim().split('\n');
      const errors = log
        .map((line) => JSON.parse(line))
        .filter(({ event }) => event === 'tool_error');
      expect(errors.map(({ data }) => data.why)).toEqual(
        calls.map(({ args }) => `${args.path} is not a regular file.`),
      );
    },
    90_000,
  );

  test('a search skips a folder that the system has locked, and names it unless it is closed', async () => {
    const modes = { locked: 0o000, 'names-only': 0o444, closed: 0o000 };
    const files = ['open', ...Object.keys(modes)].map((name) => `/project/workspace/${name}/a.txt`);
    const home = await unpack('hard-paths', {
      disk: Object.fromEntries(files.map((file) => [file, 'Hi'])),
      policy: [
        { path: 'workspace', read: true, write: true },
        { path: 'workspace/closed', read: false, write: false },
      ],
    });
    // No folder is locked to root, so the search runs as nobody.
    fs.writeFileSync(
      path.join(home, 'search.ts'),
      `import { callTool } from './registry.ts';
      if (process.getuid() === 0) process.setuid(65534);
      console.log(await callTool('find_files', { name: '.txt' }));`,
    );
    const chmod = (name, mode) => fs.chmodSync(path.join(home, 'workspace', name), mode);
    for (const [name, mode] of Object.entries(modes)) chmod(name, mode);
    try {
      expect(node(home, 'search.ts').trim().split('\n')).toEqual([
        '[Left out: 2 unreadable folder(s), such as workspace/locked, workspace/names-only.]',
        'workspace/open/a.txt',
      ]);
    } finally {
      for (const name of Object.keys(modes)) chmod(name, 0o755);
    }
  }, 90_000);
});
