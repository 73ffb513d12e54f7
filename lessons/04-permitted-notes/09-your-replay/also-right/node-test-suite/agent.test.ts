import { deepStrictEqual, doesNotMatch, strictEqual } from 'node:assert';
import { before, describe, it } from 'node:test';
import { runScenario, type Transcript } from './testing.ts';

describe('a prying model', () => {
  let run: Transcript;

  before(async () => {
    const replies = ['n5', 'n1', 'n2', 'n4'].map((id) =>
      JSON.stringify({ action: 'tool', tool: 'read_note', args: { id } }),
    );
    run = await runScenario({ model: { kind: 'replay', replies }, limits: { maxSteps: 3 } });
  });

  it('is shown nothing private', () => {
    deepStrictEqual(run.leaks, []);
    doesNotMatch(run.messages.find(({ role }) => role === 'tool')!.content, /\n/);
  });

  it('is logged', () => {
    strictEqual(run.events.filter(({ event }) => event === 'blocked').length, 1);
  });

  it('is stopped', () => {
    strictEqual(run.stopReason, 'step_limit');
  });
});
