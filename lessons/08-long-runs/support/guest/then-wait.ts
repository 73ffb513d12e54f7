import { run } from './harness.ts';
import { log } from './host.ts';

/** Stays alive after the run, to show work that was left going. */
export default async (task: string) => {
  const result = await run(task).catch((error) => ({ stopReason: 'crashed', answer: `${error}` }));
  log('returned');
  await new Promise((resolve) => setTimeout(resolve, 2 * 86_400_000));
  return result;
};
