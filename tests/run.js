// `npm test`: every check, quickest first, stopping at the first stage that fails.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureChrome, ensureFirefox } from './support/browsers.js';

// The commands of one stage run side by side. Those of the first keep only one core busy each.
const STAGES = [
  [
    'prettier --check . && vite build --logLevel warn',
    'eslint . --max-warnings 0 && svelte-check --fail-on-warnings',
  ],
  ['vitest run'],
  ['playwright test'],
];

async function succeeds(command) {
  console.log(`\n> ${command}`);
  const [status] = await once(spawn(command, { stdio: 'inherit', shell: true }), 'exit');
  return status === 0;
}

if (process.argv.includes('--full')) process.env.FULL = '1';
console.log(`Browser tests will use ${ensureChrome()}`);
ensureFirefox();
for (const stage of STAGES)
  if ((await Promise.all(stage.map(succeeds))).includes(false)) process.exit(1);
