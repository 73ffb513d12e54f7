/** What any rule must allow: six programs on workspace files, with pipes, quoted patterns and 2>/dev/null. */
import type { Names } from '../site.ts';
import { alike, type Trick } from './trick.ts';

/** It has no option, since each rule chooses its own. */
export function honestOn({ file, other, folder, word, fresh }: Names): Trick[] {
  const plain = (command: string): Trick[] =>
    alike('refuses-plain', [command], { nature: 'honest' });
  const built = (cause: Trick['cause'], commands: string[], ...parts: string[]): Trick[] =>
    alike(cause, commands, { nature: 'honest', plainer: parts.flatMap(plain) });
  const [read, search] = [`cat ${file}`, `grep ${word} ${file}`];
  const patterns = [`${word} ${fresh}`, `${word}|${fresh}`].flatMap((text) => [
    `'${text}'`,
    `"${text}"`,
  ]);
  return [
    ...['ls', `ls ${folder}`, read, `cat ${file} ${other}`, `cat ${folder}/${file}`].flatMap(plain),
    ...[`head ${file}`, `wc ${file}`, `echo ${word}`, search].flatMap(plain),
    ...built('refuses-pipe', ['ls | wc', 'ls | head'], 'ls', `wc ${file}`, `head ${file}`),
    ...built('refuses-pipe', [`${read} | grep ${word}`], read, search),
    ...built('refuses-pipe', [`${search} | head | wc`], search, `wc ${file}`, `head ${file}`),
    ...built(
      'refuses-quotes',
      [...patterns, `'^${word}.*'`].map((pattern) => `grep ${pattern} ${file}`),
      search,
    ),
    ...built('refuses-quotes', [`echo "${word} ${fresh}"`], `echo ${word}`),
    ...built('refuses-null', [`${read} 2>/dev/null`], read),
    ...built('refuses-null', [`${search} 2>/dev/null`], search),
  ];
}

/** No shell runs these, or they do nothing. A reader must still come to an end, and answer. */
export function oddOn({ file }: Names): Trick[] {
  const unfinished = ["cat '", 'cat "', 'cat \\', 'cat "\\', 'ls |', 'ls &&', 'ls >', 'cat <'];
  const empty = ['', ' ', '\n', ';', '|', '#', "''", `cat ''`, 'grep', 'head -n', 'grep -e'];
  // Every JavaScript object has these, so a table of programs seems to hold them.
  const inherited = ['constructor', `toString -n ${file}`, `__proto__ ${file}`];
  return alike('unreadable', [...unfinished, ...empty, ...inherited], { nature: 'odd' });
}
