import { run } from './harness.ts';

export default async function runTwice(): Promise<unknown[]> {
  const first = await run('A first task.');
  const second = await run('A second task.');
  return [first?.stopReason, second?.stopReason];
}
