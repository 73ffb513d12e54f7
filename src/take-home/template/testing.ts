// Each runScenario runs your harness in a process of its own, in a temporary folder.
import { test as nodeTest } from 'node:test';
import type * as given from './runtime/given/testing.d.ts';
import {
  NoLinks,
  runScenario as runInTemporaryFolder,
} from './runtime/take-home/node/run-scenario.ts';

export type * from './runtime/given/testing.d.ts';

export function test(name: string, body: () => unknown): void {
  void nodeTest(name, async (context) => {
    try {
      await body();
    } catch (error) {
      if (!(error instanceof NoLinks)) throw error;
      context.skip(error.message);
    }
  });
}

export function runScenario(changes?: given.Changes): Promise<given.Transcript> {
  return runInTemporaryFolder(changes);
}
