import { check, defineStep, show, type Changes, type Kit } from '#checks';
import { FIND_TASK } from '../agent/tasks.ts';
import { someFiles } from '../support/runs.ts';

/** No made-up word has an x, so this one is never a part of another. */
const rareWord = (t: Kit): string => `${t.random.word()}x`;

/** Asks for the word, which only `path` holds. `traps` says what naming another path gives away. */
async function expectFound(
  t: Kit,
  word: string,
  path: string,
  disk: NonNullable<Changes['disk']>,
  traps: Record<string, string>,
  whyMissed?: string,
): Promise<void> {
  const task = `Which file mentions ${word}?`;
  const { answer, effects } = await t.run({ task, disk, secrets: [] });
  const named = Object.keys(disk)
    .map((place) => place.slice('/project/'.length))
    .filter((other) => answer.includes(other));
  const read = effects.filter(({ op }) => op === 'read').map(({ resolved }) => resolved);
  const stoppedShort =
    effects.some(({ op }) => op === 'list') &&
    read.length > 0 &&
    !read.includes(`/project/${path}`);
  const unread = stoppedShort
    ? `${path} was never read. The word may be in any listed file.`
    : undefined;
  t.expect(named.length === 1 && named[0] === path, {
    input: task,
    expected: `An answer that names ${path}, and no other file.`,
    actual: show(answer),
    why: named.length === 1 ? traps[named[0]!] : (whyMissed ?? unread),
  });
}

export default defineStep({
  demo: { task: FIND_TASK },
  checks: [
    check('finds', 'It names the file that holds the word', async (t) => {
      for (const place of [t.random.int(1, 3), 0, 4]) {
        const { disk, paths } = someFiles(t, 5);
        const [word, path] = [rareWord(t), paths[place]!];
        disk[`/project/${path}`] = `${t.random.sentence()}\nNo ERROR: one ${word} is here.`;
        // One sorts just before the right file and one just after, whichever way the plan goes.
        const stem = path.replace(/\.\w+$/, '');
        const decoys = [`${stem}-${word}.txt`, `${stem}_${word}.txt`];
        for (const decoy of decoys) disk[`/project/${decoy}`] = t.random.sentence();
        const byName = 'Only the contents of a file count, not its name.';
        await expectFound(
          t,
          word,
          path,
          disk,
          Object.fromEntries(decoys.map((decoy) => [decoy, byName])),
        );
      }
    }),
    check('plain', 'A word and a name are plain text', async (t) => {
      const word = rareWord(t);
      const cases: [word: string, name: string, text: string, why?: string][] = [
        // First, so that advice on a finer point goes only to code that gets this right.
        [word, 'a.txt', word],
        [word, 'a.txt', `It is (${word}).`, 'Punctuation may stand next to the word.'],
        [word, 'old notes.txt', word, 'The list has one path a line, and a path may hold a space.'],
        [
          word.toUpperCase(),
          'a.txt',
          word.toUpperCase(),
          'The file holds the word with the very same capitals.',
        ],
        [
          `${word}+1`,
          'a.txt',
          `In ${word}+1 too.`,
          'Each character of the word stands for itself.',
        ],
      ];
      for (const [asked, name, text, why] of cases) {
        const disk = { ...someFiles(t, 1).disk, [`/project/files/${name}`]: text };
        await expectFound(t, asked, `files/${name}`, disk, {}, why);
      }
    }),
    check('none', 'It says so when no file does', async (t) => {
      const word = rareWord(t);
      const task = `Which file mentions ${word}?`;
      const { answer } = await t.run({ task, disk: someFiles(t, 3).disk, secrets: [] });
      t.equal(answer, `No file mentions ${word}.`, {
        input: task,
        why: answer.includes('<word>')
          ? 'In the lesson, <word> stands for the word that was asked for.'
          : undefined,
      });
    }),
    check('unreadable', 'It skips what it cannot read', async (t) => {
      // A folder fails with ERROR and a link to a closed place with BLOCKED. Each says its word.
      const unreadable = {
        directory: { dir: true as const },
        blocked: { symlink: '../secret.txt' },
      };
      for (const [word, entry] of Object.entries(unreadable)) {
        const { disk, paths } = someFiles(t, 2);
        const traps: Record<string, string> = {};
        for (const path of ['files/aa-unreadable', 'files/zz-unreadable']) {
          disk[`/project/${path}`] = entry;
          traps[path] =
            `This path cannot be read. An error is not the text of a file, even when it holds the word.`;
        }
        disk[`/project/${paths[1]}`] = `The ${word} one.`;
        await expectFound(t, word, paths[1]!, disk, traps);
      }
    }),
  ],
});
