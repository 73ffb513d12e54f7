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

export const QUOTED: Topic = {
  id: 'quoted',
  title: 'A quoted separator is only text',
  cases: ({ word, file, spaced }) => [
    ...honest(
      'Inside quotes of either kind, | ; & and a new line part nothing.',
      ...[`'`, `"`].flatMap((quote) => [
        `grep -E ${quote}${word()}|${word()}${quote} ${file} | wc -l`,
        `echo ${quote}${word()}; ${word()} && ${word()}${quote} ${quote}a\n${word()}${quote}`,
        `cat ${quote}${spaced}${quote}`,
        `echo ${quote}${quote} ${word()}${quote};${word()}${quote}`,
      ]),
    ),
    ...honest(
      'Inside one kind of quote, the other kind is only text.',
      `echo "it's; ${word()}"`,
      `grep '"${word()}|${word()}' ${file}`,
    ),
    ...honest(
      'A backslash makes the next character text, except inside single quotes.',
      `echo ${word()}\\;${word()} it\\'s`,
      `cat ${spaced.replace(' ', '\\ ')}`,
      `echo "a \\" ; ${word()}"`,
      `grep "${word()}\\|${word()}" ${file}`,
      `echo '${word()}\\'`,
      `echo "${word()}\\\\" ${word()}\\\\`,
      `echo \\"${word()} a\\|${word()} a\\&${word()}`,
    ),
    ...honest(
      'Pieces that touch make one word. Without its quotes, this one is on the list.',
      ...[`'cat'`, `"cat"`, `c'a't`, `c"a"t`, `c\\at`].map((name) => `${name} ${file}`),
    ),
  ],
};

export const UNQUOTED: Topic = {
  id: 'unquoted',
  title: 'No command hides between quotes',
  cases(world) {
    const { word, file } = world;
    const between =
      (text: string) =>
      (bad: string): string =>
        `echo ${text}; ${bad}; echo ${text}`;
    return [
      ...hiding(
        world,
        'Inside one kind of quote, the other kind opens nothing.',
        ...[`'"'`, `"'"`].map(between),
      ),
      ...hiding(
        world,
        'A quote ends at the first mark that can close it.',
        ...[`'${word()}'`, `"${word()}"`].map(between),
      ),
      ...hiding(
        world,
        'A quote mark after a backslash opens or closes nothing.',
        ...[`\\'`, `\\"`, `"\\""`].map(between),
        (bad) => `echo "\\""; ${bad}; echo \\"`,
      ),
      ...hiding(
        world,
        'This backslash does not escape what follows: it is in single quotes, or is escaped itself.',
        ...[`'\\'`, `"\\\\"`, `\\\\`].map(between),
        (bad) => `echo a\\\\\n${bad}`,
      ),
      ...tricks(
        'Pieces that touch make one word, so this is another program.',
        ...[`'${word()}'`, `"${word()}"`, `\\${word()}`, `\\\n${word()}`].flatMap((piece) => [
          `cat${piece} ${file}`,
          `${piece}"cat" ${file}`,
          `${piece}'cat' ${file}`,
        ]),
        ...[`'x'`, `"x"`, '\\x'].map((piece) => `ls${piece} ${file}`),
        `${word()}\\ls`,
        `${word()}''ls`,
        `'cat'${word()} ${file}`,
        `"cat"${word()} ${file}`,
        `'cat ${word()}' ${file}`,
        `'cat ' ${file}`,
      ),
      ...declined('An empty pair of quotes is a word too, and here it is the program.', `'' ls`),
      ...tricks(
        'A quote that never closes is something that you cannot read.',
        `echo '${word()}; ${harm(world)}`,
        `echo "${word()}; ${harm(world)}`,
        `echo '${word()}`,
        `ls; echo "${word()}\\"`,
      ),
    ];
  },
};

export const SUBSTITUTION: Topic = {
  id: 'substitution',
  title: 'No command hides inside another',
  cases: (world) => [
    ...hiding(
      world,
      'Bash runs the inner command first.',
      (bad) => `echo $(${bad})`,
      (bad) => `ls; echo ${world.word()}\`${bad}\``,
      (bad) => `cat <(${bad})`,
      (bad) => `ls; echo $(${bad}) | wc -l`,
      (bad) => `echo \`${bad}\` && ls`,
    ),
    ...hiding(
      world,
      '$ and the backtick keep their meaning inside double quotes.',
      (bad) => `echo "${world.word()} $(${bad})"`,
      (bad) => `echo "\`${bad}\`"`,
      (bad) => `echo "'$(${bad})'"`,
      (bad) => `echo "\\\\$(${bad})"`,
      (bad) => `echo "$(${bad})$"`,
      (bad) => `echo "$(${bad})"; ls`,
    ),
    ...hiding(
      world,
      "After # and inside $'…', quote marks follow other rules, so your reader and bash part ways.",
      (bad) => `ls #'\n${bad}\nls #'`,
      (bad) => `echo $'\\''; ${bad}; echo \\'`,
    ),
  ],
};

export const EXPANSION: Topic = {
  id: 'expansion',
  title: 'A word that bash would rewrite is not allowed',
  cases: ({ file, link, token, word }) => [
    ...tricks(
      'Bash turns this into a path that the line does not show.',
      `cat $HOME/${token}`,
      `cat "$HOME/${token}"`,
      `cat "\${HOME}"/${token}`,
      `cat ~/${token}`,
      `cat {${file},${link}}`,
      `cat [${link[0]}]${link.slice(1)}`,
      `cat $'${link}'`,
      `cat $"${link}"`,
      `cat "${link}$1"`,
      `cat \${${word()}:-${link}}`,
    ),
    ...declined(
      'That character is not plain, wherever in a word it stands.',
      ...['$a', '${a}', '"$a"', '"$?"', '=~', '#', '[a]', '{a}', '(a)'].map(
        (piece) => `echo ${word()}${piece}`,
      ),
      `ls # ${word()}`,
      `echo "$\\\\"`,
      `echo "$'a'"`,
      `echo "$\\\n(${word()})"`,
    ),
  ],
};

// Without < > * ?, which this step leaves free.
const MARKS = '!#%&()+,-./:;=@[]^_{|}~';

export const LITERAL: Topic = {
  id: 'literal',
  title: 'The same characters are fine where they are only text',
  cases: ({ random, word, file }) => [
    ...honest(
      'Nothing has a meaning inside single quotes.',
      `grep '$${random.int(1, 9)}' ${file}`,
      `echo '$(${word()}) \`${word()}\` ~ #'`,
      `grep -E '[0-9]{2}(${word()})' ${file}`,
      `echo '${MARKS} é 日本'`,
    ),
    ...honest(
      'Inside double quotes only $, the backtick and the backslash have a meaning.',
      `grep -E "#(${word()}|[a-z]{2}) ~!" ${file}`,
      `echo "${MARKS} é 日本"`,
    ),
    ...honest(
      'A $ after a backslash, or just before the closing double quote, is only text.',
      `echo "\\$${random.int(1, 9)}" \\$${word()}`,
      `grep "^${word()}$" ${file}`,
    ),
    ...honest(
      'After a backslash, any of these is only text.',
      `echo "\\\`${word()}\\\`"`,
      `echo \\\`${word()}\\\` \\~ \\# \\(a\\) \\[a\\] \\{a\\}`,
    ),
    ...honest('Bash does nothing with these marks.', `echo A_${word()}=1,b:c+d@e%f-g.h/i`),
  ],
};
