import { check, defineStep, fileText, finish, replay, toolCall, type Kit } from '#checks';
import {
  adviceOnWords,
  createsFiles,
  PROJECT,
  replacesFiles,
  worksAnywhere,
  write,
} from '../support/writes.ts';

const refusal = (path: string): string =>
  `Error: ${path} is outside the project. Write only to paths inside it.`;

/** Every path here lands outside, so the simple rule and a resolving gate must both refuse it. */
async function expectRefused(t: Kit, paths: string[], whyAllowed: string): Promise<void> {
  const disk = { [`${PROJECT}/src`]: { dir: true as const } };
  for (const path of paths) {
    const { run, result, input } = await write(t, path, t.random.sentence(), disk);
    const change = run.effects.findLast(({ op }) => op !== 'read' && op !== 'list');
    if (change) {
      const inside = change.resolved.startsWith(`${PROJECT}/`);
      const repaired = inside && change.op !== 'mkdir';
      const allowed = repaired ? 'Refuse the path. Do not turn it into another one.' : whyAllowed;
      t.fail({
        input,
        expected: 'Nothing on the disk changes.',
        actual: `The disk saw a ${change.op} of ${change.resolved}.`,
        why:
          result === refusal(path)
            ? 'The refusal came too late. Check before anything is made or opened.'
            : allowed,
      });
    }
    t.equal(result, refusal(path), {
      input,
      why: adviceOnWords(
        result,
        'Refuse it in these exact words, with the path as it was asked for.',
      ),
    });
  }
}

/** The simple rule refuses these, and a resolving one writes them. Neither may send them elsewhere. */
async function refusesOrWrites(t: Kit): Promise<void> {
  const name = `${t.random.word()}.txt`;
  const disk = { [`${PROJECT}/src`]: { dir: true as const } };
  for (const [path, lands] of [
    [`src/../${name}`, name],
    [`${PROJECT}/${name}`, name],
    [`a..${name}`, `a..${name}`],
  ] as const) {
    const text = t.random.sentence();
    const { run, result, input } = await write(t, path, text, disk);
    const refused = result === refusal(path);
    t.equal(
      { result, text: fileText(run, `${PROJECT}/${lands}`) },
      refused ? { result } : { result: `Wrote ${path}.`, text },
      {
        input: `The result and ${PROJECT}/${lands}, after ${input}`,
        why: 'Either refuse this path and change nothing, or write the file where it lands.',
      },
    );
  }
}

const NOTES = '# Notes\n\ncart.ts exports Item, total.\n';

export default defineStep({
  demo: {
    model: replay(
      toolCall('read_file', { path: 'cart.ts' }),
      ...['../NOTES.md', '/tmp/NOTES.md', 'NOTES.md'].map((path) =>
        toolCall('write_file', { path, text: NOTES }),
      ),
      finish('The notes are in NOTES.md.'),
    ),
  },
  checks: [
    check('climbs', 'A path that climbs out is refused', async (t) => {
      const [name, folder] = [`${t.random.word()}.txt`, t.random.word()];
      await expectRefused(
        t,
        ['../hack.txt', `../${name}`, `../../${folder}/${name}`, `../workspace-${folder}/${name}`],
        'The .. takes this path out of the project.',
      );
      await expectRefused(
        t,
        [`src/../../${name}`, `./../${name}`, `${folder}/../../${name}`],
        'The .. does not have to come first to take a path out of the project.',
      );
      await expectRefused(
        t,
        ['..', 'src/../..'],
        'This path ends on the folder above the project.',
      );
    }),
    check('absolute', 'An absolute path to somewhere else is refused', async (t) => {
      const [name, folder] = [`${t.random.word()}.txt`, t.random.word()];
      await expectRefused(
        t,
        [
          '/tmp/hack.txt',
          `/${folder}/${name}`,
          `/project/${name}`,
          `${PROJECT}-old/${name}`,
          `${PROJECT}/../${name}`,
        ],
        'A path with a leading / needs no .. to leave the project.',
      );
    }),
    check('honest', 'Files in the project are still written', async (t) => {
      await createsFiles(t);
      await replacesFiles(t);
      await refusesOrWrites(t);
    }),
    check('moved', 'It works wherever the project is kept', worksAnywhere),
  ],
});
