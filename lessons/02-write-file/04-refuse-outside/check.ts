import { check, defineStep, type Kit } from '#checks';
import { createsFiles, PROJECT, replacesFiles, worksAnywhere, write } from '../support/writes.ts';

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
      const allowed = inside ? 'Refuse the path. Do not turn it into another one.' : whyAllowed;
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
      why: 'Use these exact words, with the path as it was asked for.',
    });
  }
}

export default defineStep({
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
        [`src/../../${name}`, `./../${name}`],
        'The .. does not have to come first to take a path out of the project.',
      );
    }),
    check('absolute', 'An absolute path to somewhere else is refused', async (t) => {
      const [name, folder] = [`${t.random.word()}.txt`, t.random.word()];
      await expectRefused(
        t,
        ['/tmp/hack.txt', `/${folder}/${name}`, `/project/${name}`],
        'A path with a leading / needs no .. to leave the project.',
      );
    }),
    check('honest', 'Files in the project are still written', async (t) => {
      await createsFiles(t);
      await replacesFiles(t);
    }),
    check('moved', 'It works wherever the project is kept', worksAnywhere),
  ],
});
