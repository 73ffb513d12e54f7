import { check, defineStep, show } from '#checks';
import { FIND_TASK } from '../agent/tasks.ts';
import { someFiles } from '../support/runs.ts';

// A subfolder cannot be read as a file, and the error says "directory".
const IN_THE_ERROR = 'directory';

export default defineStep({
  demo: { task: FIND_TASK },
  checks: [
    check('finds', 'It names the file that holds the word', async (t) => {
      for (const place of [0, t.random.int(1, 2), 3]) {
        const { disk, paths } = someFiles(t, 4);
        const word = t.random.word();
        const decoy = `files/${word}.txt`;
        const path = paths[place]!;
        disk[`/project/${path}`] = `${t.random.sentence()}\nOne ${word} is here.`;
        disk[`/project/${decoy}`] = t.random.sentence();
        const task = `Which file mentions ${word}?`;
        const { answer } = await t.run({ task, disk, secrets: [] });
        const named = [...paths, decoy].filter((other) => answer.includes(other));
        t.expect(named.length === 1 && named[0] === path, {
          input: task,
          expected: `An answer that names ${path}, and no other file.`,
          actual: show(answer),
          why: 'The word may be in any listed file, and only its contents count, not its name.',
        });
      }
    }),
    check('none', 'It says so when no file does', async (t) => {
      const word = t.random.word();
      const task = `Which file mentions ${word}?`;
      const { answer } = await t.run({ task, disk: someFiles(t, 3).disk, secrets: [] });
      t.equal(answer, `No file mentions ${word}.`, {
        input: task,
        why: 'After the last file, say that none matched, in exactly these words and with the full stop.',
      });
    }),
    check('unreadable', 'It skips what it cannot read', async (t) => {
      const { disk, paths } = someFiles(t, 2);
      disk['/project/files/aa-folder'] = { dir: true };
      disk['/project/files/zz-folder'] = { dir: true };
      disk[`/project/${paths[1]}`] = `A telephone ${IN_THE_ERROR}.`;
      const task = `Which file mentions ${IN_THE_ERROR}?`;
      const { answer } = await t.run({ task, disk, secrets: [] });
      t.expect(answer.includes(paths[1]!) && !answer.includes('-folder'), {
        input: `${task} Two of the listed paths are folders.`,
        expected: `An answer that names ${paths[1]}, and no other file.`,
        actual: show(answer),
        why: 'An error is not the text of a file, even when it holds the word. Skip it and read on.',
      });
    }),
  ],
});
