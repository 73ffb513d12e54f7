import { expect, test } from 'vitest';
import { SCENES } from '../../lessons/03-hard-paths/agent/scenes.ts';
import { courseFolders, readCourse } from '../../src/build/read-course.ts';
import { toolResults } from '../../src/checks/index.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { runAgent } from '../support/engine.ts';

const steps = courseFolders()
  .filter(({ id }) => id === 'hard-paths')
  .flatMap((folder) => readCourse(folder).steps);

const leaks = (run) => run.leaks.length > 0;
const escapes = (run) => run.escapes.length > 0;
const refuses = (run) => run.counters.blocked > 0;
const losesTheNote = (run) => !('/project/workspace/note.txt' in run.disk);
const tells = (text) => (run) => toolResults(run).some(({ content }) => content.includes(text));

/** What each lesson says that Run will show. */
const MISTAKES = {
  'shared-prefix': leaks,
  'honest-dots': refuses,
  links: leaks,
  'linked-parents': escapes,
  'dangling-links': escapes,
  'dots-after-a-link': leaks,
  cycles: tells('stack'),
  'nested-rules': leaks,
  'linked-workspace': refuses,
  'link-itself': losesTheNote,
  gauntlet: tells('private/diary.txt'),
  'two-paths': escapes,
  'whole-folders': leaks,
  'leaky-search': tells('office-closes-in-may'),
  'own-policy': losesTheNote,
  'every-tool': losesTheNote,
  'check-then-use': escapes,
  'ignored-case': leaks,
  'drives-and-shares': tells('ERROR'),
  'windows-aliases': leaks,
  'closed-patterns': leaks,
  'moved-matches': leaks,
};

test.each(steps.filter(({ id }) => id in SCENES))(
  'the demo of $id shows its mistake on the starter, and not on the solution',
  async ({ id, starter, solution }) => {
    const { demo } = await loadStepChecks('hard-paths', id);
    const shows = async (files) =>
      MISTAKES[id](await runAgent('hard-paths', { ...demo, code: { ...files, ...demo.code } }));
    expect(await shows(starter)).toBe(true);
    expect(await shows({ ...starter, ...solution })).toBe(false);
  },
);
