// `npm run mutate [course] [-t step]`: every mutant of every solution, against its step's checks.
// `npm run mutate gauntlet`: every mutant of the sound gates, against the gauntlet.
// `npm run mutate commands`: every mutant of a sound command rule, against the command gauntlet.
import { spawnSync } from 'node:child_process';

const args = process.argv.slice(2);
const course = args[0] && !args[0].startsWith('-') ? args.shift() : '';
const GAUNTLETS = {
  gauntlet: 'tests/unit/gauntlet-mutants',
  commands: 'tests/unit/command-gauntlet-mutants',
};
const tests = GAUNTLETS[course] ?? `tests/lessons/${course}`;
const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', tests, ...args],
  { stdio: 'inherit', env: { ...process.env, MUTATE: '1' } },
);
process.exitCode = status ?? 1;
