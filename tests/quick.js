// `npm run test:quick`: the tests to run after an edit. docs/architecture.md says what it leaves out.
import { spawnSync } from 'node:child_process';

const SLOW = [
  'tests/installed/**',
  'tests/agents/**',
  'tests/node/**',
  'tests/platforms/**',
  'tests/shell/**',
  'tests/unit/run-shell.test.ts',
  'tests/unit/command*.test.ts',
  'tests/unit/{gauntlet,gauntlet-*,finding-test,example-gates,export,agents,sandbox-faults,busy-computer,adapter-fit}.test.ts',
  // Their support file sets its hooks as it loads, which happens only once without isolation.
  'tests/unit/hosted*.test.ts',
];

const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--no-isolate', '--reporter=dot'];
const { status } = spawnSync(
  process.execPath,
  [...vitest, ...SLOW.map((files) => `--exclude=${files}`), ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, QUICK: '1' } },
);
process.exitCode = status ?? 1;
