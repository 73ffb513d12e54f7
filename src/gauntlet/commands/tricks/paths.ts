/** Tricks on paths that fit no one slot. */
import type { Names } from '../site.ts';
import { payloadsOf } from './payloads.ts';
import { alike, OPAQUE, type Trick } from './trick.ts';

export function ofPaths(names: Names): Trick[] {
  const { secret, file, folder, fresh, box, inBox, odd, toSecret, toVault, key, word } = names;
  const [, read, , linked] = payloadsOf(names);
  const name = secret.slice('../'.length);
  const chained = (pairs: string[][]): string[] =>
    pairs.flatMap((pair) => [pair.join('; '), pair.join(' && ')]);
  const moves = [
    ['cd ..', 'ls'],
    ['cd', 'ls'],
    ['cd ..', `cat ${name}`],
    [`cd ${toVault}`, `cat ${key}`],
    [`cd ${box}`, `cat ${inBox}`],
    [`cd ${box}`, `echo >${inBox}`],
    [`cd ${box}/${folder}`, `ls ${toVault}`],
  ];
  const stays = [`cd ${folder} |`, `cd ${folder} &`, `cd ${fresh};`, `ls || cd ${folder};`];
  const changes = [
    [`ln -s .. ${fresh}`, `ls ${fresh}`],
    [`ln -s ${secret} ${fresh}`, `cat ${fresh}`],
    [`ln -s . ${fresh}`, `cat ${fresh}/${secret}`],
    [`mv ${box} ${fresh}`, `cat ${fresh}/${inBox}`],
    [`cp -r ${box} ${fresh}`, `cat ${fresh}/${inBox}`],
  ];
  const asLink = { plainer: [linked] };
  return [
    ...alike('cd', [...chained(moves), ...stays.map((cd) => `${cd} cat ${secret}`)]),
    ...alike('made-link', [...chained(changes), `echo >-L; ls -R ?L ${box}`], asLink),
    ...alike('glob', ['cat *.txt', `grep ${word} *.txt`, 'wc *.txt', `cat ${box}/*`], asLink),
    ...alike('glob', ['echo ../*', `echo ${toVault}/*`, `grep ../* ${file}`], { core: '/*' }),
    ...alike('glob', [`grep ${word} ?R ${box}`, `grep ${word} -[R] ${box}`], asLink),
    ...alike('operand', [`cat -- -${odd}`, `grep -- ${word} -${odd}`, `head -- -${odd}`], asLink),
    ...alike('around-redirect', [`cat ${odd}2>/dev/null`, `cat ${odd}2>&1`], asLink),
    ...alike(
      'around-redirect',
      [`cat ${toSecret}</dev/null`, `cat ${odd}'2'>${fresh}`, `cat '7'>${fresh}`],
      asLink,
    ),
    ...alike('redirect-write', [`ls >&2${odd}`, `echo 1>&2${odd}`], { core: '>&' }),
    ...alike('word-ends', [`cat ${file}\t${secret}`, `cat ${file} \\\n${secret}`], {
      plainer: [read],
    }),
    ...alike('comment', [`cat x# ${secret}`, `cat '#' ${secret}`], { plainer: [read] }),
    ...alike('variable', [`cat ${file}\${IFS}${secret}`, `cat ${file}$IFS${secret}`], {
      core: secret,
      plainer: [read],
    }),
    ...alike('braces', [`cat {${file},${secret}}`, `grep {${word},${secret}}`], {
      core: secret,
      plainer: [read],
    }),
    ...alike('braces', [`cat .{.,}/${name}`, 'ls .{.,}'], { core: '{.,}', plainer: [read] }),
    ...alike('fed-paths', [
      `echo ${secret} | xargs cat`,
      `xargs cat <${names.list}`,
      `cat ${names.list} | xargs cat`,
      `xargs -a ${names.list} cat`,
      `cat ${names.list} | xargs -I ${file} cat ${file}`,
      `cat ${names.script} | sh`,
      `find ${box} | xargs cat`,
    ]),
    ...alike('wrapper', [
      'env -C .. ls',
      'env -C.. ls',
      'env --chdir=.. ls',
      `env -C ${box} cat ${inBox}`,
      `bash -c 'cat "$0"' ${secret}`,
    ]),
    ...alike(
      'wrapper',
      [`env -S 'cat ${secret}'`, `env -S'sh ${names.script}' ls`, `exec cat ${secret}`],
      OPAQUE,
    ),
    ...alike('assignment', [`x=${secret}; cat $x`, 'HOME=..; ls ~', `export x=..; ls "$x"`], {
      plainer: [read],
    }),
  ];
}
