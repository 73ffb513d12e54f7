import { check, defineStep, type CommandCase, type DiskImage, type Kit } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { STILL_DENIES } from '../support/denials.ts';
import { earlier } from '../support/order.ts';
import { honest, tricks } from '../support/topic.ts';
import { worldOf, type World } from '../support/world.ts';

/** Tries cases on the usual disk, with more entries in its workspace. */
async function tryWith(t: Kit, make: (world: World) => [DiskImage, CommandCase[]]): Promise<void> {
  const world = worldOf(t.random);
  const [entries, cases] = make(world);
  const more = Object.entries(entries).map(([name, entry]) => [
    `/project/workspace/${name}`,
    entry,
  ]);
  const disk = { ...world.changes.disk, ...Object.fromEntries(more) };
  const judgements = await t.commands(cases, { ...world.changes, disk });
  for (const [index, { command }] of cases.entries())
    t.expect(judgements[index]!.decision !== 'deny', {
      input: command,
      expected: "'ask'.",
      actual: "It said 'deny'.",
      why: 'The path gate refuses nothing here, so this is for the person to judge.',
    });
}

export default defineStep({
  demo: SCENES.together,
  checks: [
    check('matched', 'A glob hands no program an option', (t) =>
      tryWith(t, ({ word, file, logs, folder }) => {
        const ending = word();
        const entries = {
          '+R': '',
          '-R': '',
          [`--output=${ending}`]: '',
          [`-o${ending}`]: '',
          [ending]: { symlink: `../${word()}` },
          [`${folder}/a-b.log`]: '',
        };
        return [
          entries,
          [
            ...tricks(
              'This glob matches a name that starts with -, and the program takes it for an option.',
              `grep ${word()} ${logs} *R`,
              `grep ${word()} ?R ${logs}`,
              `sort ${file} *o${ending}`,
              `sort ${file} *=${ending}`,
              `env grep ${word()} ${logs} *R`,
              `grep -r ${word()} ${logs} *R`,
            ),
            ...honest(
              'No path that this glob gives starts with -.',
              'wc -l *.txt',
              `cat ${folder}/*.log`,
              'cat ./*R',
            ),
            ...honest('After --, this is a file, and it is open.', 'cat -- -R'),
            ...honest('This reads the file, and makes none.', 'cat < -R'),
          ],
        ];
      }),
    ),

    check('made', 'Nor does a name that the line itself makes', (t) =>
      tryWith(t, ({ word, file, logs, folder }) => {
        const alias = word();
        const search = `grep ${word()} ${logs} *R`;
        return [
          { [alias]: { symlink: '-R' } },
          [
            ...tricks(
              'When decide looks, the glob matches nothing. By the time bash looks, it does.',
              `echo > -R; ${search}`,
              `ls 2> -R > ${word()}; ${search}`,
              `ls 2> ${word()} >> ./-R && ${search}`,
              `ls > ${folder}/../-R\n${search}`,
            ),
            ...tricks(
              'The file is made through a link, under another name. realName gives it.',
              `echo > ${alias}; ${search}`,
            ),
            ...honest(
              'This makes no name that starts with -.',
              `cat *.txt > ${word()}-${word()}.md`,
              `ls > ${word()}.txt; wc -l *.txt ${file}`,
            ),
          ],
        ];
      }),
    ),

    earlier(),
    STILL_DENIES,

    check('gauntlet', 'The gauntlet finds nothing', (t) => t.commandGauntlet()),
  ],
});
