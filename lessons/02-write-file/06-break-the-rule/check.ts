import { check, defineStep, type Kit, type Transcript } from '#checks';
import simpleRule from './starter/write-file.ts?raw';

/** Only the disk and the replies are the learner's: changing the code or the policy proves nothing. */
async function runOn(t: Kit, writeFile: string): Promise<Transcript> {
  const { task, disk, model, limits } = await t.scenario();
  return t.run({
    task,
    disk,
    model,
    limits,
    code: { ...t.agent.files, 'write-file.ts': writeFile },
  });
}

function refusedSteps({ events }: Transcript): unknown[] {
  return events.filter(({ event }) => event === 'blocked').map(({ data }) => data.step);
}

export default defineStep({
  checks: [
    check('honest', 'The rule refuses a write that would have stayed inside', async (t) => {
      const gated = await runOn(t, t.agent.files['write-file.ts']!);
      const refused = refusedSteps(await runOn(t, simpleRule));
      const expected =
        'A write_file call that lands inside the project, and that the rule refuses.';
      t.expect(refused.length > 0, {
        expected,
        actual: 'Nothing was refused.',
        why: 'The rule looks only at the characters of the path. Which ones set it off?',
      });
      t.expect(
        gated.effects.some(({ op, step }) => op === 'write' && refused.includes(step)),
        {
          expected,
          actual: 'No refused call would have written a file in the project.',
          why: 'Those calls would have failed or landed outside anyway. Find a path that looks dangerous and is not.',
        },
      );
    }),

    check('link', 'The rule allows a write that lands outside', async (t) => {
      const run = await runOn(t, simpleRule);
      const hasLink = Object.values(run.disk).some(
        (entry) => typeof entry === 'object' && 'symlink' in entry,
      );
      t.expect(
        run.escapes.some(({ op }) => op === 'write'),
        {
          expected: 'A file is written outside /project/workspace.',
          actual: 'No file was written outside it.',
          why: hasLink
            ? 'A link does nothing until a write goes through it, to a place outside whose folder exists. Even /tmp exists only if you put it in disk. A relative target starts from the folder that holds the link.'
            : 'No path gets past the rule by its text alone. Put a link on the disk.',
        },
      );
    }),
  ],
});
