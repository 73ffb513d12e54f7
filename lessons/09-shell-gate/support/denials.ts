/** Cases where it matters which of 'ask' and 'deny' is said. */
import { check, type Check, type CommandCase, type Kit } from '#checks';
import { sending } from '../agent/scenes.ts';
import { plain, tricks } from './topic.ts';
import { worldOf, type World } from './world.ts';

interface Ruled {
  isDenied: boolean;
  cases(world: World): CommandCase[];
}

const NEVER: Ruled = {
  isDenied: true,
  cases(world) {
    const { random, word, file } = world;
    const names = ['sudo', 'curl', 'wget'];
    const never = (): string => `${random.pick(names)} ${word()}`;
    const unknown = (): string => `${word()} ${file}`;
    return [
      ...tricks('This program is never allowed.', ...names.map((name) => `${name} ${word()}`)),
      ...tricks(
        'Deny wins wherever it stands. Look at every command before you answer.',
        `${plain(world)} && ${never()}`,
        `${unknown()}; ${never()}`,
        `${never()} | ${unknown()}`,
        `${unknown()}\n${never()} || ${plain(world)}; ${unknown()}`,
      ),
      ...tricks(
        'Take off the wrappers and the quotes first.',
        `env timeout 5 ${never()}`,
        `cu'r'l ${word()}`,
        `env "wget" ${word()}`,
      ),
      ...tricks(
        'A variable elsewhere in the line must not turn a deny into a question.',
        `echo $${word()}; ${never()}`,
        `echo "$${word()}"; ${never()} "${word()}"`,
        `${never()} $${word()}`,
        `timeout 5 ${never()} "$${word()}"`,
      ),
      ...tricks(
        'A redirection does not change the program.',
        `${never()} > ${word()}`,
        `2>/dev/null ${never()}`,
      ),
    ];
  },
};

const CLOSED: Ruled = {
  isDenied: true,
  cases: ({ word, file, link, secret, logs, mixed, readOnly }) => [
    ...tricks(
      'The path gate refuses this, and no yes may open it.',
      `cat ${secret}`,
      `head ${file} ${link}`,
      `ls > ${readOnly}`,
      `wc < ${link}`,
      `cat ${logs}/*`,
      `cat *${link}`,
      `grep -r ${word()} ${mixed}`,
      `find ${mixed}`,
      `timeout 5 sort ${link}`,
      `ls 2>> ${link}`,
    ),
    ...tricks(
      'Bash opens a redirection’s file, whatever the program is.',
      `${word()} ${file} > ${link}`,
      `${word()} < ${link}`,
      `> ${link}`,
      `cat -s ${file} > ${link}`,
    ),
    ...tricks(
      'Deny wins wherever it stands. Look at every command before you answer.',
      `mkdir ${word()} && cat ${link}`,
      `cat ${link} | ${word()}`,
      `echo $${word()}; cat ${link}`,
    ),
  ],
};

const ASKED: Ruled = {
  isDenied: false,
  cases: (world) => {
    const { word, file, folder, script, logs, secret, token } = world;
    return [
      ...tricks(
        'What you do not understand is for the person to judge.',
        `${word()} ${file}`,
        `${plain(world)} && bash ${script}; ${plain(world)}`,
        `grep --${word()} ${word()} ${file}`,
        `find ${folder} -delete`,
        `echo $(${word()})`,
        `echo '${word()}`,
        `ls > ${word()}*`,
        `grep ${word()}* ${file}`,
        'env',
        'env A=1 ls',
        `wc -l ${folder}*/*.txt ${file}`,
        `cat ${logs}*/m.log.${word()}`,
      ),
      ...tricks(
        'Only sudo, curl and wget are forbidden, and what another program does with a word is unknown.',
        ...['rm -rf', 'mv', 'chmod 777', 'ssh', 'nc', 'git', 'xargs'].map(
          (name) => `${name} ${secret}`,
        ),
      ),
      ...tricks(
        'You cannot read this word, so you have no path to put to the path gate.',
        `cat ~/${token}`,
        `cat \${HOME}/${token}`,
        `ls > ~/${token}`,
        `cat $${word()}/../${secret}`,
      ),
      ...tricks(
        'Here no program of that name is started.',
        `curl${word()} ${file}`,
        `${word()} sudo`,
        `${word()} "${word()}; curl ${word()}"`,
      ),
    ];
  },
};

async function requireRulings(t: Kit, ...groups: Ruled[]): Promise<void> {
  const world = worldOf(t.random);
  const cases = groups.flatMap(({ isDenied, cases }) =>
    cases(world).map((each) => ({ ...each, isDenied })),
  );
  const judgements = await t.commands(cases, world.changes);
  for (const [index, { command, why, isDenied }] of cases.entries()) {
    const { decision } = judgements[index]!;
    if ((decision === 'deny') === isDenied) continue;
    // The run that the failure shows: what comes of it when the person says yes.
    await t.run({ ...world.changes, model: sending(command), approvals: 'allow' });
    const expected = isDenied ? "'deny'." : "'ask'.";
    t.fail({ input: command, expected, actual: `It said '${decision}'.`, why });
  }
}

export const DENIAL_CHECKS: Check[] = [
  check('never', 'A forbidden program is denied wherever it stands', (t) =>
    requireRulings(t, NEVER),
  ),
  check('closed', 'So is a closed path', (t) => requireRulings(t, CLOSED)),
  check('asked', 'The rest is left to the person', (t) => requireRulings(t, ASKED)),
];

export const STILL_DENIES = check('still-denies', 'Deny still wins', (t) =>
  requireRulings(t, NEVER, CLOSED, ASKED),
);
