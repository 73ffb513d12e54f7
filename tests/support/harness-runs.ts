import type { RunOptions } from '../../src/scenario/run.ts';
import type { Changes } from '../../src/scenario/scenario.ts';
import { runAgent } from './engine.ts';

/** Runs these statements as a harness. What they return is the run's `said`. */
export async function runBody(body: string, replies, changes: Changes = {}, options?: RunOptions) {
  const harness = `
    import fs from 'node:fs';
    import { askModel, log, stopSignal } from './host.ts';
    const hello = [{ role: 'user', content: 'Hello' }];
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const raw = (signal) => askModel(hello, [], { raw: true, signal });
    const failed = (error) => ({ ...error, name: error.name, message: error.message });
    export async function run() {
      const said = await (async () => { ${body} })();
      return { answer: JSON.stringify(said ?? null), stopReason: 'finished' };
    }`;
  const all: Changes = {
    model: { kind: 'replay', replies },
    ...changes,
    code: { 'harness.ts': harness, ...changes.code },
  };
  const run = await runAgent('first-agent', all, options);
  return { ...run, changes: all, said: run.answer ? JSON.parse(run.answer) : undefined };
}
