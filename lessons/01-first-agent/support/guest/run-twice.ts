import { run } from './harness.ts';

export default async function runTwice(): Promise<void> {
  await run('A first task.');
  await run('A second task.');
}
