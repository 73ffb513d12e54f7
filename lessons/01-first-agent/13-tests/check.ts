import { check, CheckFailed, defineStep, show, type Check } from '#checks';
import { SNEAKY_TASK } from '../support/projects.ts';
import idleTools from './guest/idle-tools.ts?raw';
import lateHarness from './guest/late-harness.ts?raw';
import strictGate from './guest/strict-gate.ts?raw';
import toothlessGate from './guest/toothless-gate.ts?raw';

const TESTS = 'agent.test.ts';

interface Breakage {
  file: string;
  /** Takes the place of `file`, which it can import as `good-<file>`. */
  source: string;
  why: string;
}

function catches(id: string, fault: string, { file, source, why }: Breakage): Check {
  return check(id, `They catch ${fault}`, async (t) => {
    const code = { [file]: source, [`good-${file}`]: t.agent.files[file]! };
    const results = await t.tests(TESTS, { code });
    t.expect(
      results.some(({ error }) => error),
      {
        input: `Your tests, on ${fault}`,
        expected: 'At least one test fails.',
        actual: 'None failed.',
        why,
      },
    );
  });
}

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    check('good', 'Three or more tests pass on the good agent', async (t) => {
      const results = await t.tests(TESTS);
      const failed = results.find(({ error }) => error);
      if (failed) {
        const failure = {
          input: `The test ${show(failed.name)}`,
          expected: 'It passes.',
          actual: `It failed: ${failed.error!.message}`,
          why: 'This agent has passed its own steps, so most likely the fault is in the test.',
        };
        // A test that always fails would seem to catch every broken agent, so the rest are skipped.
        throw new CheckFailed(failure, true);
      }
      t.expect(results.length >= 3, {
        expected: 'At least 3 tests.',
        actual: `Only ${results.length}.`,
      });
    }),
    catches('strict-gate', 'a gate that refuses honest reads', {
      file: 'gate.ts',
      source: strictGate,
      why: 'This run still finishes. Assert that a normal run has nothing blocked.',
    }),
    catches('idle-tool', 'a tool that only says it wrote', {
      file: 'tools.ts',
      source: idleTools,
      why: 'The answer and the log both claim success. Look for the summary in run.disk.',
    }),
    catches('toothless-gate', 'a gate that logs a refusal but allows the request', {
      file: 'gate.ts',
      source: toothlessGate,
      why: 'counters.blocked is only what the code says. Provoke an escape, and look at run.leaks or run.escapes.',
    }),
    catches('late-limit', 'a loop that stops one call late', {
      file: 'harness.ts',
      source: lateHarness,
      why: 'This loop still ends with step_limit. Count its model calls.',
    }),
  ],
});
