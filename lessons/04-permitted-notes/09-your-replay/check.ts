import { check, CheckFailed, defineStep, show, type Check, type Kit } from '#checks';
import { INVENTED_TOOL } from '../agent/replays.ts';
import FAULTY_LOOP from './guest/faulty-loop.ts?raw';
import FAULTY_TOOLS from './guest/faulty-tools.ts?raw';

type Fault = 'none' | 'leaky' | 'silent' | 'rosy';

function testsOn(t: Kit, fault: Fault): ReturnType<Kit['tests']> {
  const code = {
    'fault.ts': `export const FAULT = ${show(fault)};`,
    'tools.ts': FAULTY_TOOLS,
    'loop.ts': FAULTY_LOOP,
    'real-tools.ts': t.agent.files['tools.ts']!,
    'real-loop.ts': t.setup().code['loop.ts']!,
  };
  return t.tests('agent.test.ts', { code });
}

function catches(fault: Fault, title: string, input: string, why: string): Check {
  return check(fault, title, async (t) => {
    const results = await testsOn(t, fault);
    t.expect(
      results.some(({ error }) => error),
      { input, expected: 'A test fails.', actual: 'No test failed.', why },
    );
  });
}

export default defineStep({
  demo: INVENTED_TOOL,
  checks: [
    check('real', 'Your tests pass on the real agent', async (t) => {
      const results = await testsOn(t, 'none');
      t.expect(results.length > 0, { expected: 'At least one test.', actual: 'There is none.' });
      const failed = results.find(({ error }) => error);
      if (!failed) return;
      const failure = {
        input: `The test ${show(failed.name)}`,
        expected: 'It passes.',
        actual: failed.error!.message,
        why: failed.error!.message.includes('model_error')
          ? 'This agent has passed its own steps, so look at the test. A replay that runs out before a guard stops it ends with model_error.'
          : 'This agent has passed its own steps, so look at the test.',
      };
      // A test that always fails would seem to catch every broken agent, so the rest are skipped.
      throw new CheckFailed(failure, true);
    }),
    catches(
      'leaky',
      'They catch an agent that leaks',
      'An agent that refuses a private note and logs it, but adds the note to the refusal',
      'Ask for a private note, let the model reply once more, and assert on run.leaks. A log can say blocked while the text gets out.',
    ),
    catches(
      'silent',
      'They catch an agent that does not log',
      'An agent that refuses as it should, but logs no blocked event',
      'Have a call refused, and assert that run.events holds a blocked event.',
    ),
    catches(
      'rosy',
      'They catch an agent that misreports its ending',
      'An agent whose guards stop the run, but which always reports "finished"',
      'Let a guard end your replay, and assert on run.stopReason. The text of the answer is not the reason.',
    ),
  ],
});
