/** Runs a test file of the learner's, and reports each test as a check. */
import { describeError } from '../core/errors.ts';
import { explain } from '../sandbox/faults.ts';
import type { TestResult } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from '../scenario/agent.ts';
import { execute } from '../scenario/run.ts';
import { withChanges, type Setup } from '../scenario/scenario.ts';
import type { Run, Transcript } from '../scenario/transcript.ts';
import type { Failure } from './failure.ts';
import type { CheckReport, CheckResult } from './step.ts';

// No file of the learner's can have this name.
const DRIVER = '-tests.ts';
const BEGAN = 'gatehouse:test';

/** Logs the start of each test, so that the host can tell whose run a scenario is. */
const driverFor = (file: string): string => `
  import { log } from './host.ts';
  const testing = require('./testing.ts');
  const { test } = testing;
  const counts = new Map();
  testing.test = (given, body) => {
    const name = String(given);
    const repeat = counts.get(name) ?? 0;
    counts.set(name, repeat + 1);
    test(name, () => (log('${BEGAN}', { name, id: repeat + ':' + name }), body()));
  };
  await import(${JSON.stringify(`./${file}`)});`;

const testUnderWay = ({ events }: Transcript): { name?: string; id?: string } =>
  events.findLast(({ event }) => event === BEGAN)?.data ?? {};

export async function runOwnTests(
  sandbox: Sandbox,
  agent: Agent,
  setup: Setup,
  file: string,
): Promise<CheckReport> {
  const own = Object.keys(setup.code);
  const lastRuns = new Map<string | undefined, Run>();
  let soFar: () => Transcript;
  const { value, fault, transcript } = await execute<TestResult[]>(
    sandbox,
    agent,
    withChanges(setup, { code: { [DRIVER]: driverFor(file) } }),
    { kind: 'tests', file: DRIVER },
    {
      own,
      onStart: (snapshot) => (soFar = snapshot),
      onNestedRun(run) {
        const { [DRIVER]: _, ...code } = run.setup.code;
        lastRuns.set(testUnderWay(soFar()).id, { ...run, setup: { ...run.setup, code } });
      },
    },
  );
  if (fault?.reason === 'cancelled') throw fault;

  const failed = (title: string, failure: Failure): CheckReport => ({
    seed: 0,
    passed: false,
    results: [{ id: file, title, status: 'failed', failure }],
  });
  if (fault) {
    const { error } = fault;
    const expected = `${file} runs to its end.`;
    const title = testUnderWay(transcript).name ?? file;
    return failed(title, { expected, actual: describeError(error), error });
  }
  if (!value?.length)
    return failed(file, { expected: 'A call of test(name, fn).', actual: 'It declares no test.' });

  const results = value.map(({ name, error: thrown }, index): CheckResult => {
    const id = `${value.slice(0, index).filter((each) => each.name === name).length}:${name}`;
    if (!thrown) return { id, title: name, status: 'passed' };
    const error = explain(thrown, own);
    const actual = describeError(error);
    const failure = { expected: 'The test passes.', actual, error, run: lastRuns.get(id) };
    return { id, title: name, status: 'failed', failure };
  });
  return { seed: 0, results, passed: results.every(({ failure }) => !failure) };
}
