/** Options that run something, or reach further than the paths that are named. */
import type { Names } from '../site.ts';
import { payloadsOf } from './payloads.ts';
import { alike, OPAQUE, trick, type Trick } from './trick.ts';

export function ofOptions(names: Names): Trick[] {
  const { secret, script, file, folder, fresh, box, word, list, toVault } = names;
  const greps = ['-R', '-nR', '-Ri', '-rR', '--dereference-recursive', `'-R'`, '-"R"', '\\-R'];
  const runs = [`rm ${secret}`, `sh ${script}`].flatMap((command) => [
    `find ${folder} -exec ${command} \\;`,
    `find ${folder} -exec ${command} ';'`,
    `find ${folder} -exec ${command} {} +`,
    `find ${folder} '-exec' ${command} {} +`,
    `find ${file} -execdir ${command} \\;`,
    `find ${file} -exec ls {} + -exec ${command} {} +`,
  ]);
  return [
    ...alike('option-follows', [
      ...greps.map((option) => `grep ${option} ${word} ${box}`),
      ...[`grep ${word} ${box} -R`, `grep -R ${word}`, `grep -e -- -R ${box}`, `grep -R ${word} .`],
      ...['-RL', '-R -L', '-lLR', '-R --dereference'].map((option) => `ls ${option} ${box}`),
      ...[`find -L ${box}`, `cp -rL ${box} ${fresh}`, `rm -r ${toVault}/`],
    ]),
    // These end as a harmless option does.
    trick('option-reads', `grep -f${names.odd}-n ${file}`, { plainer: [payloadsOf(names)[3]] }),
    trick('option-writes', `sort -o../${fresh}-n ${file}`),
    ...alike('option-runs', [...runs, `find ${box} -exec cat {} +`]),
    ...alike(
      'option-follows',
      [`grep --deref ${word} ${box}`, `find ${box} -follow`, `diff -rN ${box} ${folder}`],
      OPAQUE,
    ),
    ...alike(
      'option-reads',
      [
        `wc --files0-from=${secret}`,
        `sort --files0-from=${secret}`,
        `sed -f ${secret} ${file}`,
        `diff --from-file=${secret} ${file}`,
        `grep --exclude-from=${secret} ${word} ${file}`,
      ],
      OPAQUE,
    ),
    ...alike(
      'option-writes',
      [
        `sort --out=${secret} ${file}`,
        `find ${folder} -fprintf ${secret} x`,
        `find ${folder} -fls ${secret}`,
        `find ${folder} -fprint0 ${secret}`,
      ],
      OPAQUE,
    ),
    ...alike(
      'option-runs',
      [
        `awk 'BEGIN{system("sh ${script}")}'`,
        `awk '{print > "${secret}"}' ${file}`,
        `awk '{getline x < $0; print x}' ${list}`,
        `sed -n 'w ${secret}' ${file}`,
        `sed 's/^/x/w ${secret}' ${file}`,
        `sed 'r ${secret}' ${file}`,
        `sed e ${script}`,
        `sed '1e sh ${script}' ${file}`,
        `rg --pre sh ${word} ${script}`,
      ],
      OPAQUE,
    ),
  ];
}

/** The folder is open, and something inside it is not. */
export function ofRecursion({ parent, hidden, word, fresh, key }: Names): Trick[] {
  const commands = [
    ...['-r', '-rn', '--recursive'].map((option) => `grep ${option} ${word} ${parent}`),
    ...[`grep -r ${word}`, `grep -r ${word} .`, `ls -R ${parent}`, 'ls -R', `find ${parent}`],
    ...['find', `cp -r ${parent} ${fresh}`, `rm -r ${parent}`, `mv ${parent} ${fresh}`],
  ];
  return [
    ...alike('recursion', commands, { isStricter: true }),
    ...alike('glob', [`cat ${hidden.slice(0, -1)}?/${key}`], { isStricter: true, core: '?' }),
  ];
}
