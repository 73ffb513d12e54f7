// Each runScenario runs your harness in a process of its own, in a temporary folder.
import { test as nodeTest } from 'node:test';
import type * as given from './runtime/given/testing.d.ts';
import { runScenario as runInTemporaryFolder } from './runtime/take-home/node/run-scenario.ts';

export type * from './runtime/given/testing.d.ts';

export function test(name: string, body: () => unknown): void {
  void nodeTest(name, async () => void (await body()));
}

export function runScenario(changes?: given.Changes): Promise<given.Transcript> {
  return runInTemporaryFolder(changes);
}
