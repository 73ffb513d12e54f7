/**
 * `npm start`. It runs main.ts in a process of its own, so that a second Ctrl+C can end code that
 * never yields. tsx's own launcher would kill at the first, whenever the code was busy for 60 ms.
 */
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { exitCodeFor, onStopRequests } from './stop-requests.ts';

const main = fileURLToPath(new URL('main.ts', import.meta.url));
const agent = spawn(process.execPath, [...process.execArgv, main, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
let forcedBy: NodeJS.Signals | undefined;

onStopRequests(
  // Windows has no signals to pass on, and its console tells every process.
  (signal) => process.platform === 'win32' || agent.kill(signal),
  (signal) => {
    forcedBy = signal;
    agent.kill('SIGKILL');
  },
);
agent.on('exit', (code, signal) => (process.exitCode = code ?? exitCodeFor(forcedBy ?? signal!)));

// A SIGTERM that is sent to npm alone can end the shell between us, and get no further.
const shell = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === shell) return;
  clearInterval(watch);
  if (process.env.npm_lifecycle_event && !agent.killed) agent.kill('SIGTERM');
}, 100).unref();
