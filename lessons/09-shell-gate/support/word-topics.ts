/** How quotes and expansions change a word. */
import { declined, harm, hiding, honest, tricks, type Topic } from './topic.ts';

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
