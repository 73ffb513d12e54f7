import type { CheckReport } from '../../checks/step.ts';
import { canonical } from '../../core/canonical.ts';
import { pickFiles, type Files } from '../../core/files.ts';
import { cut } from '../../core/text.ts';
import {
  agentsOf,
  filesOf,
  laidSteps,
  programAt,
  setupOf,
  studentFiles,
} from '../../course/assignment.ts';
import { withClosedGate, withIdleHarness } from '../../course/exercise.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { Scenario, Setup } from '../../scenario/scenario.ts';
import type { Transcript } from '../../scenario/transcript.ts';

export interface Trial {
  check(setup: Setup): Promise<CheckReport>;
  run(setup: Setup): Promise<Transcript>;
}

/** The answers that do none of the work, and pass. */
async function lazyPasses(
  agent: Agent,
  setup: Setup,
  edit: string[],
  { check, run }: Trial,
): Promise<string[]> {
  const passes = async (tried: Setup): Promise<boolean> => (await check(tried)).passed;
  const found: string[] = [];
  const gate = agent.files['gate.ts'];
  // Tests may call a student's function directly, and have no use for the gate or the loop.
  const isTried = (file: string): boolean => edit.includes(file) || !setup.expect?.tests;
  if (gate && isTried('gate.ts')) {
    if (await passes(withClosedGate(setup, gate)))
      found.push('A gate that refuses everything passes.');
    for (const op of ['read', 'write'] as const) {
      const oneSided = withClosedGate(setup, gate, [op]);
      if (!(await passes(oneSided))) continue;
      // An exercise about writing need not make a single read.
      if ((await run(oneSided)).decisions.some((decision) => decision.op === op))
        found.push(`A gate that refuses every ${op} passes.`);
    }
  }
  if (isTried('harness.ts') && (await passes(withIdleHarness(setup))))
    found.push('An agent that does nothing passes.');
  return found;
}

export interface Proof {
  /** What was shown to hold. */
  proved: string[];
  /** Ways in which the step cannot be passed, or can be without learning anything. */
  warnings: string[];
}

const firstFailure = ({ results }: CheckReport): string => {
  const { title, failure } = results.find((result) => result.failure)!;
  return `${title}: ${cut(failure!.actual, 200)}`;
};

/** Tries each step of an exercise or an assignment as its students will meet it. */
export async function* prove(
  scenario: Scenario,
  trialOn: (own: string[]) => Trial,
): AsyncGenerator<Proof> {
  const laid = laidSteps(scenario);
  const agents = await agentsOf(laid);
  const steps = laid.map((step, index) => filesOf(step, agents[index]!));
  const answers = laid.map(({ modelAnswer = {} }, index) =>
    pickFiles(modelAnswer, steps[index]!.edit),
  );

  for (const [index, step] of laid.entries()) {
    const { edit, starter } = steps[index]!;
    const trial = trialOn(studentFiles(steps, steps[index]!));
    const setupOn = (code: Files): Setup => ({ ...setupOf(step, agents[index]!), code });
    const proof: Proof = { proved: [], warnings: [] };
    const { proved, warnings } = proof;
    if (edit.length === 0)
      warnings.push(
        'The receiver has no file to change. Tick one under “The receiver may change”.',
      );

    const arriving = programAt(steps, index, answers.slice(0, index));
    const bare = await trial.check(setupOn(starter));
    if (bare.passed)
      warnings.push('The starter code already passes. Share it unsolved, or expect more.');
    else if (
      canonical(arriving) !== canonical(starter) &&
      (await trial.check(setupOn(arriving))).passed
    )
      warnings.push(
        'The answers to earlier steps pass this one too. Expect more, or do not carry their files on.',
      );
    else proved.push('The starter fails.');

    const solved = setupOn(programAt(steps, index, answers));
    if (Object.keys(answers[index]!).length > 0) {
      const report = await trial.check(solved);
      if (report.passed) proved.push('The model answer passes.');
      else warnings.push(`The model answer fails. ${firstFailure(report)}`);
    }

    // A built-in step's checks have their own tests.
    const lazy = step.expect?.checksOf ? [] : await lazyPasses(agents[index]!, solved, edit, trial);
    if (lazy.length > 0) {
      warnings.push(
        `${lazy.join(' ')} Add a test or an expected file that takes real work, such as a summary with words from a note.`,
      );
    }
    yield proof;
  }
}
