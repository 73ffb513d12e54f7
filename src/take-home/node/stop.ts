/** Stop, at home: Ctrl+C, SIGTERM or a test's interruption. */
import { exitCodeFor, onStopRequests } from './stop-requests.ts';

const stopper = new AbortController();
let isHeeded = false;

/** The system's signal that asked for the stop, if one did. */
export let stoppedBy: NodeJS.Signals | undefined;

/** For the host's own waits. Unlike `stopSignal`, it leaves Ctrl+C as it is. */
export const stopping: AbortSignal = stopper.signal;

/** False when the code has not asked to hear of it. */
export function signalStop(): boolean {
  if (isHeeded) stopper.abort();
  return isHeeded;
}

/** From the first call on, Ctrl+C aborts this signal. A second Ctrl+C ends the program at once. */
export function stopSignal(): AbortSignal {
  if (isHeeded) return stopping;
  isHeeded = true;
  onStopRequests(
    (signal) => {
      stoppedBy = signal;
      console.error('\nStopping. Press Ctrl+C again to end at once.');
      signalStop();
    },
    (signal) => process.exit(exitCodeFor(signal)),
  );
  return stopping;
}
