import { check, defineStep, type Changes, type Check } from '#checks';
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
      t.expect(!failing, {
        input: failing?.name,
        expected: 'The test passes.',
        actual: failing?.error?.message ?? '',
        why: 'Nothing is broken in this run, so the test expects something that the agent does not do.',
      });
    }),
    catches(
      'list',
      'list_files leaves out the last file',
      { 'files.ts': shortList },
      'Compare the whole list. One name in it does not show that the others are there.',
    ),
    catches(
      'mock',
      'the mock guesses the first file',
      { 'find.ts': guesses },
      'Ask for a word that is in a later file, and assert on which file the answer names.',
    ),
    catches(
      'error',
      'the missing-file error lists nothing',
      { 'files.ts': plainError },
      'This agent still gives an error. Assert that the real files are named in it.',
    ),
  ],
});
