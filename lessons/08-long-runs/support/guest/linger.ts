import { askInTime } from './timeout.ts';

/** Never returns, so the run lasts for as long as a timer keeps it alive. */
export async function run() {
  const messages = [{ role: 'user', content: 'Hello.' }];
  await askInTime(messages, []).catch(() => {});
  await new Promise(() => {});
}
