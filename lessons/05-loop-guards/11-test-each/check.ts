import { check, CheckFailed, defineStep, type Changes, type Check } from '#checks';
import { FIND_TASK } from '../agent/tasks.ts';
import guesses from './guest/guesses.ts?raw';
import plainError from './guest/plain-error.ts?raw';
import shortList from './guest/short-list.ts?raw';

const FILE = 'agent.test.ts';

function catches(id: string, fault: string, code: Changes['code'], why: string): Check {
  return check(id, `A test fails when ${fault}`, async (t) => {
    const results = await t.tests(FILE, { code });
    t.expect(
      results.some(({ error }) => error),
      { input: `An agent in which ${fault}`, expected: 'A test fails.', actual: 'None did.', why },
    );
  });
}

export default defineStep({
  demo: { task: FIND_TASK },
  checks: [
    check('pass', 'Every test passes on the working agent', async (t) => {
      const failing = (await t.tests(FILE)).find(({ error }) => error);
      if (!failing?.error) return;
      const failure = {
        input: failing.name,
        expected: 'The test passes.',
        actual: failing.error.message,
        why:
          failing.error.name === 'AssertionError'
            ? 'Nothing is broken in this run, so the test expects something that the agent does not do.'
            : undefined,
      };
      // A test that always fails would seem to catch every broken agent.
      throw new CheckFailed(failure, true);
    }),
    catches(
      'list',
      'list_files leaves out the last file',
      { 'files.ts': shortList },
      'This agent lists every other file, so it takes a test of the whole list.',
    ),
    catches(
      'mock',
      'the mock guesses the first file',
      { 'find.ts': guesses },
      'This agent still finishes. It takes a word in a later file, and a test of which file the answer names.',
    ),
    catches(
      'error',
      'the missing-file error lists nothing',
      { 'files.ts': plainError },
      'This agent still gives an error. It takes a test that the real files are named in it.',
    ),
  ],
});
