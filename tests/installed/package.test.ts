import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FULL } from '../support/depth.ts';
import { shell } from '../support/exported.ts';

const top = fs.mkdtempSync(path.join(os.tmpdir(), 'package-'));
const repository = path.join(top, 'repository');
afterAll(() => fs.rmSync(top, { recursive: true }));

async function succeed(cwd, command, ...args) {
  const result = await shell(cwd, command, args);
  expect(result.status, result.stderr).toBe(0);
  return result.stdout;
}

// A repository of the files as they are now, committed or not.
beforeAll(async () => {
  const files = (
    await succeed('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const file of files.filter((name) => name && fs.existsSync(name)))
    fs.cpSync(file, path.join(repository, file));
  await succeed(repository, 'git', 'init', '-q');
  await succeed(repository, 'git', 'add', '-A');
  await succeed(
    repository,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '-qm',
    'Snapshot',
  );
});

const ROUTES = {
  async 'the npm pack tarball'() {
    fs.symlinkSync(path.resolve('node_modules'), path.join(repository, 'node_modules'));
    // `npm test` has just built the site. A full run lets npm build it again, as a release does.
    const isBuilt = !FULL && process.env.npm_lifecycle_event === 'test';
    if (isBuilt) fs.cpSync('dist', path.join(repository, 'dist'), { recursive: true });
    await succeed(
      repository,
      'npm',
      'pack',
      `--ignore-scripts=${isBuilt}`,
      '--pack-destination',
      top,
    );
    return path.join(
      top,
      fs.readdirSync(top).find((name) => name.endsWith('.tgz')),
    );
  },
  // npm installs every development package for this, which takes minutes.
  ...(FULL && { 'a local git URL': () => `git+file://${repository}` }),
};

test.each(Object.keys(ROUTES))(
  '%s installs, and npx gatehouse serves the site and runs the gauntlet',
  async (route) => {
    const folder = fs.mkdtempSync(path.join(top, 'user-'));
    fs.writeFileSync(path.join(folder, 'package.json'), '{}');
    await succeed(folder, 'npm', 'install', '--prefer-offline', await ROUTES[route]());
    expect(
      fs.readdirSync(path.join(folder, 'node_modules')).filter((name) => !name.startsWith('.')),
    ).toEqual(['gatehouse']);
    expect(await succeed(folder, 'npx', '--no', '--', 'gatehouse', '--help')).toMatch(
      /--port.*--host.*gauntlet/s,
    );
    const gauntlet = (...args) =>
      succeed(folder, 'npx', '--no', '--', 'gatehouse', 'gauntlet', ...args);
    fs.writeFileSync(path.join(folder, 'adapter.js'), await gauntlet('--example', 'node'));
    expect(await gauntlet('--', 'node', 'adapter.js')).toContain('No findings.');

    const server = spawn(path.join(folder, 'node_modules/.bin/gatehouse'), ['--port', '0']);
    try {
      const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
        String(await once(server.stdout, 'data')),
      );
      const get = async (name) => (await fetch(address + name)).text();
      const script = /src="\.\/(.+?)"/.exec(await get(''))[1];
      expect(await get(script)).toContain('Gatehouse');
      expect(await get('third-party-notices.txt')).toMatch(
        /(?=.*\nsvelte )(?=.*\n@jsonjoy\.com\/fs-core )(?=.*\ntypescript )(?=.*quickjs)(?=.*\ncross-spawn )/s,
      );
      expect(await get('sw.js')).toMatch(/^(?!.*gauntlet\.mjs).*index\.html/s);
      expect((await fetch(`${address}..%2fpackage.json`)).status).toBe(404);
      const gatehouse = (...args) => shell(folder, 'npx', ['--no', '--', 'gatehouse', ...args]);
      expect(await gatehouse('--port', port)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`port ${port} is already in use`),
      });
      expect(await gatehouse('--port', 'eighty')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('takes a number'),
      });
    } finally {
      server.kill();
    }
  },
  600_000,
);
