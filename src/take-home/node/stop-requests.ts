import os from 'node:os';

// One Ctrl+C reaches every process of the command, and npm and tsx also pass theirs on.
const ECHO_MS = 400;

/** As a shell reports a process that this signal ended. */
export const exitCodeFor = (signal: NodeJS.Signals): number => 128 + os.constants.signals[signal];

/** Hears Ctrl+C and SIGTERM: the first, and any that comes too late to be its echo. */
export function onStopRequests(
  first: (signal: NodeJS.Signals) => void,
  again: (signal: NodeJS.Signals) => void,
): void {
  let hear = (signal: NodeJS.Signals): void => {
    hear = () => {};
    // An echo that came while the process was busy is read after the timers, so wait for that too.
    setTimeout(() => setImmediate(() => (hear = again)), ECHO_MS).unref();
    first(signal);
  };
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => hear(signal));
}
