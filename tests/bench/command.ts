import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { median, repeat, spread } from './timing.ts';

const TARGET_MS = 5000;

const gauntlet = (...args) =>
  spawnSync(process.execPath, ['src/cli/gatehouse.js', 'gauntlet', ...args], { encoding: 'utf8' });

/** From its start to its exit, with the Python example as it is printed, and with a flaw that is then shrunk. */
export async function command() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  const file = path.join(folder, 'adapter.py');
  const sound = gauntlet('--example', 'python').stdout;
  const checks = [
    ['a sound Python check', sound, 0],
    ['a Python check that follows no link', sound.replaceAll('realpath', 'abspath'), 1],
  ];
  const rows = [];
  for (const [name, source, wanted] of checks) {
    fs.writeFileSync(file, source);
    const times = await repeat(5, () => {
      const started = performance.now();
      const { status, stderr } = gauntlet('--', 'python3', file);
      if (status !== wanted) throw new Error(`The command exited with ${status}. ${stderr}`);
      return performance.now() - started;
    });
    rows.push([`The command, on ${name}`, spread(times), 'under 5 s', median(times) < TARGET_MS]);
  }
  fs.rmSync(folder, { recursive: true });
  return rows;
}
