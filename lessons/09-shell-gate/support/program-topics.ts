/** What a program makes of its arguments. */
import { declined, honest, tricks, type Topic } from './topic.ts';

export const OPTIONS: Topic = {
  id: 'options',
  title: 'No option writes, runs or opens something closed',
  cases: ({
    word,
    file,
    folder,
    logs,
    mixed,
    link,
    door,
    secret,
    shelf,
    readOnly,
    script,
    dangling,
  }) => [
    ...tricks(
      'That option is not in the table for this program.',
      `sort -o ${dangling} ${file}`,
      `sort -o${secret} ${file}`,
      `grep -f${link} ${file}`,
      `grep -R ${word()} ${logs}`,
      `grep -d recurse ${word()} ${mixed}`,
      `ls -L -R ${logs}`,
    ),
    ...tricks(
      'Bash takes the quotes off, so the program sees an option.',
      `grep '-R' ${word()} ${logs}`,
      `sort "-o${link}" ${file}`,
    ),
    ...declined(
      'That option is not in the table for this program, so it gets a question, however harmless.',
      `cat -s ${file}`,
      `ls -i ${folder}`,
      `wc -L ${file}`,
      `tail -f ${file}`,
      `grep --count ${word()} ${file}`,
      `grep --include ${word()} ${word()} ${file}`,
      `ls --include=${word()} ${folder}`,
      `find ${folder} -empty`,
      `find ${folder} '!' -name ${word()}`,
    ),
    ...tricks(
      'One word can hold several options, and each letter counts.',
      `sort -ro${link} ${file}`,
      `grep -nRi ${word()} ${logs}`,
    ),
    ...tricks(
      'Options may come after the files, or after another option’s value.',
      `sort ${file} -o${link}`,
      `grep -n -R ${word()} ${logs}`,
      `grep --include='*' -R ${word()} ${logs}`,
      `grep -m1 -R ${word()} ${logs}`,
      `grep -e -- -R ${logs}`,
    ),
    ...tricks(
      'That long option is not in the table.',
      `sort --output=${link} ${file}`,
      `sort --out=${link} ${file}`,
      `wc --files0-from=${link}`,
      `grep --file=${link} ${file}`,
      `grep --exclude-from=${link} ${word()} ${file}`,
      `grep -f${link} -e--include= ${file}`,
      `grep -Re--include= ${logs}`,
      `sort --compress-program=./${script} ${file}`,
    ),
    ...tricks(
      'find may use only the tests in FIND_TESTS, each with its value.',
      `find ${folder} -exec sh ${script} ';'`,
      `find ${folder} -name '*.txt' -execdir ${word()} '{}' +`,
      `find ${folder} -type f -fprint ${link}`,
      `find ${shelf} -delete`,
      `find -L ${door} -type f`,
      `find ${folder} -name -name -fprint ${link}`,
      `find ${folder} -${word()} ${word()}`,
    ),
    ...tricks(
      'A sed script is a program, which can write and run. Take sed off the list.',
      `sed -i s/e/a/ ${readOnly}`,
      `sed -n 'w ${link}' ${file}`,
      `sed '1e sh ${script}' ${file}`,
    ),
  ],
};

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The letters of the lesson's table, with a value or without. */
const TABLE = {
  cat: 'n',
  grep: 'EFHLchilnoqrsvwxABCme',
  head: 'qvcn',
  ls: '1AFRSadhlprt',
  pwd: '',
  sort: 'fnruk',
  tail: 'qvcn',
  wc: 'clmw',
};

export const OTHER_LETTERS: Topic = {
  id: 'other-letters',
  retried: 0,
  title: 'Every other letter gets a question',
  cases: ({ file }) =>
    Object.entries(TABLE).flatMap(([name, known]) =>
      declined(
        'That option is not in the table for this program.',
        ...LETTERS.filter((letter) => !known.includes(letter)).map(
          (letter) => `${name} -${letter} 1 ${file}`,
        ),
      ),
    ),
};

export const OPERANDS: Topic = {
  id: 'operands',
  title: 'Patterns and values are told from files',
  cases: ({ word, file, folder, logs, link, door, secret }) => [
    ...tricks(
      'With -e, anywhere in the command, every operand of grep is a file.',
      `grep -e ${word()} ${link}`,
      `grep -ie${word()} ${link}`,
      `grep ${link} -e ${word()} -n`,
    ),
    ...tricks(
      'An option takes one value or none. The next word is a file.',
      `head -n5 ${link}`,
      `head -5 ${link}`,
      `head ${link}-5`,
      `grep --include='*' ${word()} ${link}`,
      `grep 2 >${word()} ${link}`,
      `cat -n ${link}`,
      `grep -c ${word()} ${link} ${file}`,
      `grep -m1 ${word()} ${link}`,
      `grep '' ${link}`,
      `grep - ${link}`,
      `find ${folder} ${door}/ -name ${word()}`,
    ),
    ...tricks(
      'After --, every word is an operand, whatever it starts with.',
      `cat -- -${link}`,
      `grep -- -e ${link}`,
      `grep -- -- ${link}`,
      `cat ${link} -- ${file}`,
    ),
    ...tricks(
      'A glob may stand only where a file goes. Here its second match becomes a file.',
      `grep ${logs}/*.log ${file}`,
      `grep -e ${logs}/*.log *.txt`,
    ),
    ...declined(
      'A glob may stand only where a file goes. This one is a pattern or a value.',
      `grep ${word()}* ${file}`,
      `grep -e${word()}* ${file}`,
      `grep --include=*.txt ${word()} ${file}`,
      `find ${folder} -name *.txt`,
    ),
    ...honest(
      'This is grep’s pattern, and no path.',
      `grep /${word()}/ ${file}`,
      `grep --exclude-dir=${word()} /${word()}/ ${file}`,
      `grep -m 2 ${secret} ${file}`,
      `grep -e /${word()} -ie ../${word()} ${file}`,
      `cat ${file} | grep -e/${word()}/-f`,
      `grep -e -f ${file}`,
      `grep -- -f ${file}`,
      `grep -- /${word()}/ ${file}`,
    ),
  ],
};

export const HONEST_OPTIONS: Topic = {
  id: 'honest-options',
  title: 'The options in the table run',
  cases({ random, word, file, other, folder }) {
    const count = (): number => random.int(10, 40);
    const cluster = (letters: string): string => `-${random.shuffle([...letters]).join('')}`;
    return [
      ...honest(
        'Each of these letters is in the table for its program.',
        `ls ${cluster('1AFSadhlprt')} ${folder}`,
        `grep ${cluster('EHchilnqsvwx')} ${word()} ${file}`,
        `grep -F -L ${word()} ${file}; grep -o ${word()} ${file}`,
        `sort ${cluster('fnru')} ${file} | cat -n | wc ${cluster('clmw')}`,
        `wc ${file} ${other} -l`,
      ),
      ...honest(
        'This is in the table too.',
        'pwd',
        `grep --include='*.txt' --exclude-dir=${word()} ${word()} ${file}`,
      ),
      ...honest(
        'A value may be joined to its option, or be the next word.',
        `head -n ${count()} ${file} | tail -vc${count()}`,
        `tail -qn ${count()} ${file} | head -c ${count()}`,
        `grep -A ${count()} -B${count()} -nC 1 ${word()} ${file}`,
        `sort -k 2 ${file}`,
        `grep ${word()} ${file} -m 1; head ${file} -n${count()}`,
      ),
      ...honest(
        'head and tail also take a count as their first argument.',
        `head -${count()} ${file}`,
        `cat ${file} | tail -${count()}`,
      ),
      ...honest('echo opens nothing, whatever its words are.', `echo -n --${word()} -o`),
      ...honest(
        'These tests are in FIND_TESTS.',
        `find ${folder}`,
        `find ${folder} -name '*.txt'`,
        `find ${folder} -type d; find ${folder} -type l`,
        `find ./${folder} /project/workspace/${folder} -maxdepth 2 -type f -iname "/${word()}*"`,
      ),
    ];
  },
};
