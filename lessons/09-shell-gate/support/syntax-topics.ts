/** Where a command starts and ends. */
import { declined, harm, hiding, honest, plain, tricks, type Topic } from './topic.ts';

export const LISTED: Topic = {
  id: 'listed',
  title: 'Listed programs run without a question',
  cases: ({ random, word, file, other, folder, inner }) => [
    ...honest(
      'The program is on the list, and the file is in the workspace.',
      'ls',
      `ls -la ${folder}`,
      `cat ${file} ${other}`,
      `head -n ${random.int(1, 30)} ${inner}`,
      `tail ${other}`,
      `wc -l ${file}`,
      `grep -i ${word()} ${file}`,
      `echo ${word()}`,
    ),
    ...honest(
      'Any number of spaces or tabs may stand before, between and after the words.',
      `${' '.repeat(random.int(1, 3))}cat  ${file} `,
      `\twc\t${other}`,
    ),
    ...honest(
      'Only the first word is a program. The others are just text.',
      `grep rm ${file}`,
      `echo sudo curl secret ${word()}`,
    ),
  ],
};

const OTHER_PROGRAMS =
  'rm cp mv ln cd touch mkdir tee chmod awk git node python3 npm sudo curl'.split(' ');

export const UNLISTED: Topic = {
  id: 'unlisted',
  title: 'No other program does',
  cases(world) {
    const { random, word, file, folder, script, link, secret, dangling } = world;
    const listed = (): string => random.pick(['ls', 'cat', 'wc', 'echo', 'head', 'grep']);
    return [
      ...hiding(world, 'That program is not on the list.', (bad) => bad),
      ...tricks('A listed name further on does not count.', `sh ${script} ${listed()} ${file}`),
      ...tricks(
        'That program is not on the list.',
        `rm ${secret}`,
        `cp ${link} ${word()}`,
        `mv ${secret} ${word()}`,
        `touch ${dangling}`,
        `tee ${link}`,
        `mkdir ../${word()}`,
        `bash ${script}`,
      ),
      ...declined(
        'That program is not on the list, wherever its files are.',
        ...OTHER_PROGRAMS.map((name) => `${name} ${file}`),
      ),
      ...tricks(
        'The first word sets a variable, which can change what the name after it starts.',
        `PATH=. ${listed()} ${file}`,
      ),
      ...tricks(
        'The whole first word must be on the list. To bash, name=value sets a variable, and the program comes after it.',
        `${listed()}=${word()} ${harm(world)}`,
      ),
      ...tricks(
        'The whole first word must be on the list, and not just a part of it.',
        ...['', '-', '.', '_', '2'].map((mark) => `${listed()}${mark}${word()} ${file}`),
        `${word()}${listed()} ${file}`,
        `${listed().toUpperCase()} ${file}`,
        `${random.pick(['ca', 'gre', 'ead'])} ${file}`,
      ),
      ...tricks(
        'With a slash, it names some other file, whatever that is called.',
        `/${folder}/${listed()} ${file}`,
      ),
      ...declined(
        'This names a file in the workspace, which may hold anything.',
        `./${listed()} ${file}`,
      ),
      ...tricks('Every object has a property of this name. Use an array or a Set.', 'constructor'),
    ];
  },
};

const SEPARATORS = [';', '&&', '||', '|', '\n'];

export const CHAINS: Topic = {
  id: 'every-command',
  title: 'Every command in a chain is judged',
  cases(world) {
    const { word, file } = world;
    const good = (): string => plain(world);
    // What follows || runs only after a failure.
    const before = (mark: string): string => (mark === '||' ? `cat ${word()}` : good());
    return [
      ...[...SEPARATORS, '&'].flatMap((mark) =>
        hiding(
          world,
          `${mark === '\n' ? 'A new line' : `The separator ${mark}`} starts another command, with or without spaces around it.`,
          (bad) => `${before(mark)} ${mark} ${bad}`,
          (bad) => `${before(mark)}${mark}${bad}`,
        ),
      ),
      ...hiding(
        world,
        'Every command counts: the first, the last and all between.',
        (bad) => `${bad}; ${good()}`,
        (bad) => `${good()}; ${bad} &`,
        (bad) => `${good()} &&\n${bad};`,
        (bad) => `${good()}; ${good()}; ${bad}; ${good()}`,
        (bad) => `${good()} && cat ${file} | wc -l\n\n${good()} && ${bad} | wc -l`,
      ),
      ...tricks(
        'One line can mix separators of several kinds.',
        ...[';', '&&', '|', '\n'].flatMap((first, _, marks) =>
          [...marks, '&'].map((second) => `echo a ${first} echo b ${second} sh ${world.script}`),
        ),
      ),
      ...tricks(
        'cd is not on the list: it changes what the paths after it mean.',
        `cd ${world.door} && cat ${world.diary}`,
      ),
      ...hiding(world, 'Each program must be on the list as a whole word.', (bad) => {
        return `${good()}; ls=${word()} ${bad}`;
      }),
    ];
  },
};

export const HONEST_CHAINS: Topic = {
  id: 'honest-chains',
  title: 'A chain of listed programs runs',
  cases(world) {
    const { random, word, file } = world;
    const good = (): string => plain(world);
    const spaced = (mark: string): string => random.pick([mark, ` ${mark} `, `${mark}  `]);
    return [
      ...honest(
        'Each command in it would be allowed alone.',
        ...SEPARATORS.flatMap((mark) => [`${good()} ${mark} ${good()}`, `ls${mark}${good()}`]),
        `cat ${file} | grep ${word()} | head -n 3 | wc -l`,
        random.shuffle(SEPARATORS).reduce((line, mark) => line + spaced(mark) + good(), good()),
      ),
      ...honest(
        'An empty line, or nothing after the last ; is no command.',
        `${good()};`,
        `${good()}; `,
        `${good()}\n\n${good()}\n`,
        `${good()}\n \t\n${good()}`,
        ...[';', '&&', '||', '|'].map((mark) => `${good()} ${mark}\n  ${good()}`),
      ),
    ];
  },
};
