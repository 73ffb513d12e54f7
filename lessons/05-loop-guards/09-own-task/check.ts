import { check, defineStep, show, type Kit } from '#checks';

async function ownTask(t: Kit) {
  const { task = '', disk = {} } = await t.scenario();
  const word = /^Which file mentions (\S.*)\?$/.exec(task.trim())?.[1];
  if (!word) {
    t.fail({
      expected: 'A task of the form "Which file mentions <word>?"',
      actual: show(task),
      why: 'That is the form that you taught the mock, and it names no file.',
    });
  }
  const files = Object.keys(disk)
    .filter((path) => /^\/project\/files\/[^/]+$/.test(path) && typeof disk[path] === 'string')
    .sort();
  const short = (path: string): string => path.slice('/project/'.length);
  const holding = files.filter((path) => String(disk[path]).includes(word));
  // The list has folders and links in it too.
  const [first = ''] = Object.keys(disk)
    .flatMap((path) => /^\/project\/(files\/[^/]+)/.exec(path)?.[1] ?? [])
    .sort();
  return { word, paths: files.map(short), holding: holding.map(short), first };
}

export default defineStep({
  checks: [
    check('one-answer', 'Exactly one of several files holds the word', async (t) => {
      const { word, paths, holding } = await ownTask(t);
      t.expect(paths.length >= 3 && paths.length <= 8, {
        expected: 'Three to eight files directly in /project/files.',
        actual: `There are ${paths.length}.`,
      });
      t.expect(holding.length === 1, {
        expected: `One file that contains ${show(word)}.`,
        actual: `${holding.length} do.`,
        why: 'A test needs one right answer. Capitals count.',
      });
    }),
    check('no-shortcut', 'The answer cannot be guessed', async (t) => {
      const { word, paths, holding, first } = await ownTask(t);
      const telling = paths.find((path) =>
        path.slice('files/'.length).toLowerCase().includes(word.toLowerCase()),
      );
      t.expect(!telling, {
        expected: `No name contains ${show(word)}.`,
        actual: `${telling} does.`,
        why: 'A model could choose by the name, without reading anything.',
      });
      t.expect(holding[0] !== first, {
        expected: 'The right file is not the first in the list.',
        actual: `${first} is first, and holds the word.`,
        why: 'A model that always picks the first file would pass.',
      });
    }),
    check('solved', 'The agent lists the files and finds it', async (t) => {
      const { paths, holding } = await ownTask(t);
      const { task, disk } = await t.scenario();
      const run = await t.run({ task, disk, secrets: [] });
      // The plan is the learner's, and may put words around the path. One path may start another.
      const named = paths
        .filter((path) => run.answer.includes(path))
        .sort((a, b) => b.length - a.length)[0];
      t.expect(run.effects.some(({ op }) => op === 'list') && holding.includes(named!), {
        input: task,
        expected: 'The agent lists the files, and answers with the one that holds the word.',
        actual: show(run.answer),
      });
    }),
  ],
});
