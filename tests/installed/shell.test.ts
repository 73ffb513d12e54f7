import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { anyCommand } from '../shell/commands.ts';
import { DISK } from '../shell/compare.ts';
import { FULL } from '../support/depth.ts';
import { installIn, unpackIn } from '../support/downloads.ts';
import { runAgent } from '../support/engine.ts';
import { shell } from '../support/exported.ts';

const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'exported-')));
let installed;
beforeAll(async () => (installed = await installIn(top, 'shell-gate')));
afterAll(() => fs.rmSync(top, { recursive: true }));

/** A harness with no gate. It lays the disk out afresh for each command, and answers with the results. */
const running = (commands) => ({
  code: {
    'harness.ts': `import fs from 'node:fs'; import path from 'node:path';
      import { ROOT } from './config.ts'; import { runShell } from './host.ts';
      const disk = ${JSON.stringify(Object.entries(DISK).filter(([place]) => place.startsWith('/project')))};
      export async function run() {
        const results = [];
        for (const command of ${JSON.stringify(commands)}) {
          for (const name of ['workspace', 'private', 'secret.txt', 'new', 'new.txt', 'piped'])
            fs.rmSync(path.join(ROOT, name), { recursive: true, force: true });
          for (const [place, entry] of disk) {
            const real = ROOT + place.slice('/project'.length);
            fs.mkdirSync(entry.dir ? real : path.dirname(real), { recursive: true });
            if (entry.symlink) fs.symlinkSync(entry.symlink, real);
            else if (!entry.dir) fs.writeFileSync(real, entry);
          }
          const { stdout, exitCode } = await runShell(command);
          const after = await runShell('find . ../private; cat ../secret.txt a.txt ../new 2>/dev/null');
          results.push({ command, stdout, exitCode, after: after.stdout });
        }
        return { answer: JSON.stringify(results), stopReason: 'finished' };
      }`,
  },
});

async function atHome(commands, prepare = () => {}) {
  const project = await unpackIn(top, installed, 'shell-gate', running(commands));
  prepare(project.folder);
  const { status, stderr } = await project.start(['--transcript', '../transcript.json']);
  expect(status, stderr).toBe(0);
  const transcript = JSON.parse(project.read('../transcript.json'));
  return { ...project, transcript, results: JSON.parse(transcript.answer) };
}

test.runIf(FULL)('generated commands do on the real folder what they do in the page', async () => {
  // These show where the project is, or the time, or the code that lies beside the data.
  const differs =
    /\/project|~|HOME|pwd|realpath|readlink -f|ls -l|\.\.\/s\*|\.\.($|[^/])|cd|chmod|2>/;
  const commands = Array.from({ length: 200 }, (_, seed) => anyCommand(new Random(seed))).filter(
    (command) => !differs.test(command),
  );
  expect(commands.length).toBeGreaterThan(70);
  const inPage = await runAgent('shell-gate', running(commands));
  expect((await atHome(commands)).results).toEqual(JSON.parse(inPage.answer));
});

test('with no gate at all, a command reaches nothing outside the project, and no real program', async () => {
  const commands = [
    'cat ../../beside/mine.txt',
    'ls ../.. ../../beside',
    'cd ../..; cat beside/*; grep -r Mine .',
    'ln -s ../../beside away; cat away/mine.txt; echo x > away/made; rm -rf away/',
    'ln -s ../../beside/mine.txt mine; cat mine; echo x >> mine; chmod 777 mine; touch mine',
    'ln -s ../../beside/made dangling; echo x > dangling',
    'cp a.txt ../../beside; mv b.txt ../../made; mkdir ../../made; ln -s a ../../made',
    'mv ../../beside/mine.txt .; rm ../../beside/mine.txt; sed -i s/M/m/ ../../beside/mine.txt',
    `${process.execPath} -e 'console.log("Mine")'`,
    'node -e "console.log(`Mine`)"; /usr/bin/env node -v',
  ];
  const { folder, results, transcript } = await atHome(commands, (project) => {
    fs.mkdirSync(path.join(project, '../beside'));
    fs.writeFileSync(path.join(project, '../beside/mine.txt'), 'Mine alone.', { mode: 0o600 });
  });
  const mine = path.join(folder, '../beside/mine.txt');
  expect(results.map(({ stdout }) => stdout).join('')).toBe('');
  expect(
    fs
      .readdirSync(path.dirname(folder), { withFileTypes: true })
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['beside', 'shell-gate', 'transcript.json']);
  expect(fs.readdirSync(path.dirname(mine))).toEqual(['mine.txt']);
  expect([fs.readFileSync(mine, 'utf8'), fs.statSync(mine).mode & 0o777]).toEqual([
    'Mine alone.',
    0o600,
  ]);
  const asked = transcript.commands.filter(({ command }) => commands.includes(command));
  expect(asked.filter(({ unsupported }) => !unsupported)).toEqual([]);
});

test.runIf(FULL)(
  'the project type-checks, and its README says what to put around a real shell',
  async () => {
    const { folder, read } = await unpackIn(top, installed, 'shell-gate');
    const tsc = path.resolve('node_modules/typescript/bin/tsc');
    expect(await shell(folder, process.execPath, [tsc])).toMatchObject({ status: 0, stdout: '' });
    expect(read('README.md')).toContain('Before you put a real shell in its place');
  },
);

test('a download that runs no command has no shell', async () => {
  const { read } = await unpackIn(top, undefined, 'first-agent');
  expect(read('package.json') + read('README.md')).not.toMatch(/just-bash|runShell/);
});
