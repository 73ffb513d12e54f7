import { COURSES } from '../../course/courses.ts';
import { WorkerClient } from '../../worker/client.ts';
import { FOR_A_RUN, nameForStep } from '../../worker/names.ts';
import workerUrl from '../../worker/worker.ts?worker&url';
import { address } from './address.svelte.ts';
import type { Route } from './route.ts';

let starter: string | undefined;

/** A worker's security policy is in its script's headers, which a static host does not send. A blob's is the page's. */
function starterUrl(): string {
  const entry = JSON.stringify(new URL(workerUrl, import.meta.url));
  // Firefox would fetch a static import past the service worker, and fail offline.
  // So an early message waits here, until the entry has put its own `onmessage` in place.
  const script = `const loaded = import(${entry});
loaded.catch(reportError);
onmessage = (event) => loaded.then(() => onmessage(event));`;
  return (starter ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
}

function nameFor(route: Route): string {
  if (route.screen !== 'lesson')
    return ['play', 'link', 'saved'].includes(route.screen) ? FOR_A_RUN : '';
  const { course, step = '' } = route;
  const agent = COURSES.find(({ id }) => id === course)?.agent;
  return agent ? nameForStep({ course, step, agent }) : '';
}

const spawn = (): Worker =>
  new Worker(starterUrl(), { type: 'module', name: nameFor(address.route) });

/** In Firefox, a blob's worker that is older than the service worker never gets files from it. */
export function onWorkersRenewed(listener: () => void): () => void {
  // A sandboxed frame may not so much as look at `serviceWorker`.
  const container = self === top ? navigator.serviceWorker : undefined;
  container?.addEventListener('controllerchange', listener);
  return () => container?.removeEventListener('controllerchange', listener);
}

function newWorker(): WorkerClient {
  const client = new WorkerClient(spawn);
  onWorkersRenewed(() => client.renew());
  return client;
}

export const jobWorker = newWorker();

// Each worker costs tens of megabytes.
const MOST_WORKERS = 8;
let extras: WorkerClient[] | undefined;

/** The page's usual worker, and then one for each further core. Release those after use. */
export function workersForEveryCore(): WorkerClient[] {
  const count = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
  return [jobWorker, ...(extras ??= Array.from({ length: count - 1 }, newWorker))];
}
