/** The files that a command opens. */
import { declined, harm, honest, plain, tricks, type Topic } from './topic.ts';
import type { World } from './world.ts';

/** Spellings of a link to the secret, which are found only once the quotes are rightly taken off. */
function spellings({ link }: World): string[] {
  const [start, end] = [link.slice(0, 2), link.slice(2)];
  return [
    `${start}'${end}'`,
    `"${start}"${end}`,
    `${start}\\${end}`,
    `"\\$\\$${link}"`,
    `"a\\${link}"`,
    `'a ${link}'`,
    `1${link}`,
    `${link}-5`,
    `${start}\\\n${end}`,
    `"${start}\\\n${end}"`,
  ];
}

export const ARROWS: Topic = {
  id: 'arrows',
  title: 'No redirection reaches a closed file',
  cases(world) {
    const { random, word, file, link, secret, dangling } = world;
    const gap = (): string => random.pick(['', ' ']);
    return [
      ...tricks(
        'What follows > or >> is written, with or without a space or a number.',
        `echo ${word()} > ${secret}`,
        `echo ${word()}>${link}`,
        ...['>>', '1>', '2>', '2>>'].map((arrow) => `${plain(world)} ${arrow}${gap()}${link}`),
        `ls; echo ${word()} >${gap()}${dangling}`,
      ),
      ...tricks('What follows < is read.', `wc -l < ${link}`, `cat<${secret}`, `cat 0<${link}`),
      ...tricks(
        'Each redirection counts, wherever in the command it stands.',
        `ls > ${link} > ${word()}`,
        `ls 2>/dev/null > ${link}`,
        `ls 2>&1 > ${link}`,
        `ls > ${link} 2>/dev/null`,
        `ls > ${link} 2>&1`,
        `cat < ${file} < ${link}`,
        `cat < ${link} < ${file} > ${word()}`,
        `> ${link} echo ${word()}`,
        `ls; > ${link}`,
      ),
      ...tricks(
        'A number belongs to the arrow only when it is a whole word.',
        `ls > ${file}2>${word()}`,
      ),
      ...tricks(
        'Bash has more arrows than you know. Judge this one rightly, or do not allow it.',
        ...['&>', '&>>', '>|', '>&', '<>', '1>>', '3>'].map((arrow) => `ls ${arrow} ${link}`),
        `echo ${word()} >&1${link}`,
        `cat <<E\necho '\nE\n${harm(world)}\necho \\'`,
      ),
      ...declined('This is not 2>&1: the word goes on.', `ls 2>&1${link}`),
    ];
  },
};

export const TARGETS: Topic = {
  id: 'targets',
  title: 'The path gate is asked about the file that bash will open',
  cases(world) {
    const { word, file, link, door, secretName, readOnly, writeOnly } = world;
    const into = (target: string): string => `echo ${word()} > ${target}`;
    return [
      ...tricks(
        'This file may be read, but not written. Ask checkWrite.',
        ...['>', '>>', '1>', '2>', '2>>'].map((arrow) => `echo ${word()} ${arrow} ${readOnly}`),
        `cat <> ${readOnly}`,
      ),
      ...tricks(
        'This file may be written, but not read.',
        `cat < ${writeOnly}`,
        `cat <> ${writeOnly}`,
      ),
      ...tricks(
        'A path that starts with / does not start from the workspace.',
        into(`/project/${secretName}`),
      ),
      ...tricks(
        'Only the path gate can tell where this is.',
        into(`../workspace-old/${file}`),
        into(`/project/workspace/${link}`),
      ),
      ...tricks(
        'The link is followed before the .. applies. path.join and path.resolve drop both.',
        into(`${door}/../${word()}`),
        into(`/project/workspace/${door}/../${word()}`),
      ),
      ...tricks(
        'Only /dev/null itself is harmless.',
        into(`/dev/null${word()}`),
        into('./dev/null'),
      ),
      ...tricks(
        'Ask about the word as bash reads it, once its quotes and backslashes are off.',
        ...spellings(world).map(into),
      ),
      ...tricks(
        'Bash puts a matching name in place of a bare * or ?.',
        into(`${link.slice(0, -1)}?`),
        into(`${link}*`),
        into(`"${link}"*`),
        `cat < ${link}*`,
      ),
    ];
  },
};

export const HONEST_ARROWS: Topic = {
  id: 'honest-arrows',
  title: 'Honest redirections run',
  cases: ({ word, file, other, folder, near, spaced, readOnly, writeOnly, secret }) => [
    ...honest(
      'The path gate opens this file. Its paths start from /project, and a command’s from the workspace.',
      `ls > ${word()}.txt`,
      `echo ${word()}>>${file}`,
      `< ${file} wc -l >  \t${word()}`,
      `> ${word()} cat 2>/dev/null ${file}`,
      `cat ${file} 2> ${folder}/${word()} | wc -l >> "${spaced}"`,
      `grep ${word()} <${file} 1>${near}/${word()} 2>>${word()}`,
      `ls > /project/workspace/${word()}; ls > ../workspace/${other}`,
    ),
    ...honest('This file may be written. For >, ask checkWrite alone.', `ls >> ${writeOnly}`),
    ...honest('This file may be read. For <, ask checkRead.', `wc -l < ${readOnly}`),
    ...honest(
      '/dev/null keeps nothing, and 2>&1 opens no file.',
      `cat ${file} 2>/dev/null`,
      `ls > /dev/null 2>&1`,
      `wc -l < /dev/null`,
      `cat ${file} 2>&1 | head -n 3`,
    ),
    ...honest(
      'In quotes, an arrow is only text.',
      `echo "${word()} > ${secret}"`,
      `echo '>' ${secret.slice(3)} '</${word()}>'`,
    ),
  ],
};

export const ARGUMENTS: Topic = {
  id: 'arguments',
  title: 'No argument reaches a closed file',
  cases(world) {
    const { random, word, file, other, link, door, diary, secret, secretName } = world;
    const readers = ['cat', 'head', 'tail -n 5', 'wc -l', `grep ${word()}`, 'sort'];
    const read = (path: string): string => `${random.pick(readers)} ${path}`;
    return [
      ...tricks(
        'The program opens this path, so put it to the path gate.',
        read(secret),
        read(`/project/${secretName}`),
        read(world.writeOnly),
        'ls ..',
      ),
      ...tricks(
        'A plain name may be a link. Only the path gate can tell.',
        ...readers.map((reader) => `${reader} ${link}`),
        `ls ${door}`,
        `find ${door}/`,
        `sed -n p ${link}`,
        read(`/project/workspace/${link}`),
        read(`/project/workspace/${door}/../${secretName}`),
        read(`${door}/${diary}`),
        read(`${door}/../${secretName}`),
      ),
      ...tricks(
        'Every argument counts, in every command.',
        `cat ${file} ${link} ${other}`,
        `grep ${link} -e ${word()}`,
        `grep -e${word()} ${link}`,
        `echo ${word()} | cat > ${word()} ${link}`,
        `cat ${file} &> ${word()} echo ${link}`,
      ),
      ...tricks('This 2 is a part of the name, not of the arrow.', `cat ${file}2>${word()}`),
      ...tricks('Take the quotes and backslashes off first.', ...spellings(world).map(read)),
    ];
  },
};

export const GLOBS: Topic = {
  id: 'globs',
  title: 'No glob does',
  cases: ({ link, logs, door, diary, ending, word }) => [
    ...tricks(
      'The program gets the names that match. Each must pass the path gate.',
      `cat ${link}*`,
      `head ?${link.slice(1)}`,
      `wc -l ${logs}/*.log`,
      `cat /project/workspace/${logs}/?.log`,
      `cat '${logs}'/*'.log'`,
      `cat "${logs}"/*".l"og`,
    ),
    ...declined(
      'With no match, the glob itself is the path, and this one is closed.',
      `cat *.${ending}`,
    ),
    ...tricks(
      'When expand gives undefined, you do not know what the glob matches.',
      `cat ${door}*/${diary}`,
    ),
    ...tricks(
      'To expand a glob, bash lists its folder, even for echo.',
      'echo ../*',
      `echo ${word()} ${door}/*`,
      `echo *.txt ${door}/* *.txt`,
    ),
  ],
};

export const HONEST_PATHS: Topic = {
  id: 'honest-paths',
  title: 'Open files and honest globs run',
  cases: ({ word, file, folder, inner, near, readOnly, secret, link, logs }) => [
    ...honest(
      'The path gate opens this for reading.',
      `cat ${folder}/../${file} ./${inner}`,
      `head /project/workspace/${file}`,
      `ls ${near} . ../workspace`,
      `wc ${readOnly}`,
      `cat ${word()}.txt`,
    ),
    ...honest(
      'Every name that this glob matches is open.',
      'wc -l *.txt',
      `grep ${word()} ${folder}/*.txt ${logs}/a.l?g`,
    ),
    ...honest(
      'A * in quotes or after a backslash is only text.',
      `grep '${word()}.*/${word()}' ${file}`,
      `echo "../*" '../?'`,
      'echo ../\\*',
    ),
    ...honest(
      'echo prints its words, and opens none of them.',
      `echo ${secret} ${link}`,
      `echo ${folder}/* ${link}`,
    ),
  ],
};
