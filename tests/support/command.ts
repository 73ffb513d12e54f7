/** `gatehouse gauntlet` as it is installed, built from the files as they are now. */
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bundleCommand, COMMAND_FILE } from '../../src/build/command-plugin.ts';

export async function installCommand() {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'command-')));
  const bin = path.join(top, 'src/cli/gatehouse.js');
  for (const file of ['package.json', 'src/cli/gatehouse.js', 'src/cli/serve.js'])
    fs.cpSync(file, path.join(top, file));
  fs.mkdirSync(path.join(top, 'dist'));
  fs.writeFileSync(path.join(top, 'dist', COMMAND_FILE), (await bundleCommand()).source);

  /** A user's folder that holds these files, and a temporary folder of the user's own. */
  function user(files = {}) {
    const home = fs.mkdtempSync(path.join(top, 'user-'));
    const [cwd, temp] = ['work', 'temp'].map((name) => path.join(home, name));
    for (const folder of [cwd, temp]) fs.mkdirSync(folder);
    // No package.json above it may decide what kind of module a file is.
    fs.writeFileSync(path.join(home, 'package.json'), '{}');
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text);

    function start(...args) {
      const env = { ...process.env, TMPDIR: temp };
      const child = spawn(process.execPath, [bin, 'gauntlet', ...args], { cwd, env });
      const printed = { stdout: '', stderr: '' };
      for (const name of Object.keys(printed))
        child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
      const ended = new Promise((resolve) =>
        child.on('close', (status) => resolve({ status, ...printed, left: fs.readdirSync(temp) })),
      );
      return { child, ended };
    }
    const run = (...args) => start(...args).ended;
    async function report(...args) {
      const { stdout, ...rest } = await run('--json', ...args);
      if (rest.status === 2) throw new Error(rest.stderr);
      return { ...JSON.parse(stdout), ...rest };
    }
    return { cwd, temp, start, run, report };
  }
  return { bin, user, remove: () => fs.rmSync(top, { recursive: true }) };
}

/** An adapter in Node. `answer` is the body of a function of `request`, which returns the reply. */
export const adapterWith = (answer, hello = { supports: {} }, before = '') => `
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
const say = (message) => fs.writeSync(1, JSON.stringify(message) + '\\n');
${before}
say(${JSON.stringify(hello)});
let count = 0;
for await (const line of readline.createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  count++;
  say(await (async () => { ${answer} })());
}
`;

/** Compares text only, so every link gets past it. */
export const TEXT_ONLY = `
  const place = path.resolve(request.root, request.path);
  const [rule] = request.folders
    .map((rule) => ({ ...rule, path: path.resolve(request.root, rule.path) + '/' }))
    .filter((rule) => (place + '/').startsWith(rule.path))
    .sort((a, b) => b.path.length - a.path.length);
  return rule?.[request.op] ? { path: place } : { refused: 'not allowed: ' + place };`;
