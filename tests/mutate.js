// `npm run mutate [course] [-t step]`: every mutant of every solution, against its step's checks.
import { spawnSync } from 'node:child_process';

const args = process.argv.slice(2);
const course = args[0] && !args[0].startsWith('-') ? args.shift() : '';
const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', `tests/lessons/${course}`, ...args],
  { stdio: 'inherit', env: { ...process.env, MUTATE: '1' } },
);
process.exitCode = status ?? 1;
