/** Runs a test file, and reports each test as a check. */
import { describeError, type CodeError } from '../core/errors.ts';
import { explain } from '../sandbox/faults.ts';
import type { TestResult } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from '../scenario/agent.ts';
import { execute } from '../scenario/run.ts';
import type { Setup } from '../scenario/scenario.ts';
import type { Run } from '../scenario/transcript.ts';
import type { Failure } from './failure.ts';
import { isOfTheTests } from './of-the-tests.ts';
import type { CheckReport, CheckResult } from './step.ts';

/** The test file, and the teacher's other files that belong with it. */
function trustedFiles({ code }: Setup, file: string, editable: readonly string[]): string[] {
  const others = Object.keys(code).filter((name) => !editable.includes(name));
  return [file, ...others.filter((name) => isOfTheTests(name, code[name]!))];
}

function failureOf(thrown: CodeError, run: Run | undefined): Failure {
  const error = { ...thrown, message: thrown.message.replace(/^AssertionError: /, '') };
  const failure = { expected: 'The test passes.', actual: describeError(error), error, run };
  const { error: inRun, stopReason } = run?.transcript ?? {};
  if (!inRun) return failure;
  const why = `Its run ended as ${stopReason}: ${describeError(inRun)}`;
  return { ...failure, why, error: error.file ? error : inRun };
}

/** With `editable`, the tests are a teacher's, and those files are the student's, which cannot change them. */
export async function runTestFile(
  sandbox: Sandbox,
  agent: Agent,
  setup: Setup,
  file: string,
  editable?: readonly string[],
): Promise<CheckReport> {
  const own = editable ?? Object.keys(setup.code);
  const results: CheckResult[] = [];
  let names: string[] = [];
  let lastRun: Run | undefined;

  function add(title: string, status: CheckResult['status'], failure?: Failure): void {
    const id = `test:${results.filter((each) => each.title === title).length}:${title}`;
    results.push({ id, title, status, ...(failure && { failure }) });
  }

  function tested({ name, error }: TestResult): boolean {
    const run = lastRun;
    lastRun = undefined;
    add(name, error ? 'failed' : 'passed', error && failureOf(explain(error, own), run));
    // Every later test would take as long.
    return !!error && run?.transcript.stopReason === 'timeout';
  }

  const { fault } = await execute(
    sandbox,
    agent,
    setup,
    { kind: 'tests', file, ...(editable && { trusted: trustedFiles(setup, file, editable) }) },
    {
      own,
      onNestedRun: (run) => (lastRun = run),
      watchTests: { declared: (all) => (names = all), tested },
    },
  );
  if (fault?.reason === 'cancelled') throw fault;
  if (fault) {
    const { error } = fault;
    const expected = `${file} runs to its end.`;
    const failure = { expected, actual: describeError(error), error, run: lastRun };
    add(names[results.length] ?? file, 'failed', failure);
  } else if (results.length === 0) {
    add(file, 'failed', { expected: 'A call of test(name, fn).', actual: 'It declares no test.' });
  }
  for (const name of names.slice(results.length)) add(name, 'skipped');
  return { seed: 0, results, passed: results.every(({ status }) => status === 'passed') };
}
