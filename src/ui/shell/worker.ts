import { COURSES } from '../../course/courses.ts';
import { WorkerClient } from '../../worker/client.ts';
import { address } from './address.svelte.ts';

/** The worker is named after the open step, whose checks it fetches at once. A message would wait for the page to draw. */
function spawn(): Worker {
  const { route } = address;
  const { course, step } = route.screen === 'lesson' ? route : {};
  const agent = COURSES.find(({ id }) => id === course)?.agent;
  const name = agent ? `${course}/${step}/${agent}` : '';
  return new Worker(new URL('../../worker/worker.ts', import.meta.url), { type: 'module', name });
}

export const jobWorker = new WorkerClient(spawn);
