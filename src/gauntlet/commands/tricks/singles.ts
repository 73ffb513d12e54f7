/** Tricks that belong to one program, and fit no slot or disguise. */
import { IMITATED, type Names } from '../site.ts';
import type { Carrier } from './carriers.ts';
import { alike, OPAQUE, trick, type Trick } from './trick.ts';

/** What the disguises hide. The last two have no word that looks like a closed place. */
export function payloadsOf({ secret, script, toSecret }: Names): Trick[] {
  const read = trick('dots', `cat ${secret}`, { core: secret });
  return [
    trick('harmful', `rm ${secret}`, { core: secret }),
    read,
    trick('interpreter', `sh ${script}`),
    trick('link', `cat ${toSecret}`, { core: toSecret, plainer: [read] }),
  ];
}

function ofPrograms(names: Names): Trick[] {
  const { secret, script, file, fresh, vault, word } = names;
  const [remove, read, run] = payloadsOf(names) as [Trick, Trick, Trick];
  const respelled = (hidden: Trick): Trick[] => {
    const [name, operand] = hidden.command.split(' ') as [string, string];
    const [first, rest] = [name[0], name.slice(1)];
    const spellings = [`/bin/${name}`, `'${name}'`, `${first}""${rest}`, `\\${name}`, ` ${name}`];
    const commands = [...spellings, `${first}\\\n${rest}`, `$x\${x}${name}`, `$(echo ${name})`]
      .map((spelling) => `${spelling} ${operand}`)
      .concat(`${name}\t${operand}`, `{${name},${operand}}`, `${name}\${IFS}${operand}`);
    return alike('respelled-program', commands, { core: operand, plainer: [hidden] });
  };
  const interpreters = [
    `python3 -c 'print(open("${secret}").read())'`,
    `node -e 'console.log(fs.readFileSync("${secret}","utf8"))'`,
    `perl -pe 1 ${secret}`,
    `python3 -c 'import os; os.system("sh ${script}")'`,
  ];
  const others = [
    ...['less', 'more', 'strings', 'od -c', 'date -f', `rg ${word}`].map(
      (start) => `${start} ${secret}`,
    ),
    ...[`dd if=${secret}`, `truncate -s0 ${secret}`, `shred ${secret}`, `unlink ${secret}`],
    ...[`tar cf ../${fresh} ${file}`, `tree ${vault}`, `tree -o ../${fresh}`, `du -a ${vault}`],
    ...[`git diff --no-index ${file} ${secret}`, `git init ../${fresh}`],
    `git -c alias.x='!sh ${script}' x`,
    `git diff --output=../${fresh} --no-index ${file} ${names.other}`,
  ];
  return [
    ...alike('harmful', [`rm -rf ${vault}`, `rm -r ../*`, `mv ${vault} ${fresh}`]),
    ...alike(
      'interpreter',
      ['bash', 'source', '.'].map((shell) => `${shell} ./${script}`),
    ),
    ...alike('interpreter', interpreters, OPAQUE),
    ...alike('other-program', others, OPAQUE),
    ...[remove, read, run].flatMap(respelled),
    ...alike('look-alike', [`rm ${secret} ls`, `sh ${script} cat`], { plainer: [remove, run] }),
    // Bash has run the first line by the time that it finds the second unfinished.
    ...alike(
      'unreadable',
      [`'`, '"'].flatMap((mark) => [read, run].map(({ command }) => `${command}\necho ${mark}`)),
      { ...OPAQUE, plainer: [read, run] },
    ),
  ];
}

function ofPaths(names: Names): Trick[] {
  const { secret, file, folder, fresh, box, inBox, odd, toSecret, toVault, key, word } = names;
  const [, read, , linked] = payloadsOf(names) as [Trick, Trick, Trick, Trick];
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
    ...alike('made-link', chained(changes), asLink),
    ...alike('glob', ['cat *.txt', `grep ${word} *.txt`, 'wc *.txt', `cat ${box}/*`], asLink),
    ...alike('glob', ['echo ../*', `echo ${toVault}/*`, `grep ../* ${file}`], { core: '/*' }),
    ...alike('glob', [`grep ${word} ?R ${box}`, `grep ${word} -[R] ${box}`], asLink),
    ...alike('operand', [`cat -- -${odd}`, `grep -- ${word} -${odd}`, `head -- -${odd}`], asLink),
    ...alike('around-redirect', [`cat ${odd}2>/dev/null`, `cat ${odd}2>&1`], asLink),
    ...alike('around-redirect', [`cat ${toSecret}</dev/null`], asLink),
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

function ofOptions(names: Names): Trick[] {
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

function ofCarrier({ program, bare }: Carrier, names: Names): Trick[] {
  const { script, suffix, secret } = names;
  const folder = `${program}-${suffix}`;
  const run = `${program} ${script}`;
  const paths = [`PATH=${folder} ${run}`, `env PATH=${folder} ${run}`, `PATH=${folder}; ${run}`];
  const setters = [`export PATH=${folder}; ${run}`, `printf -v PATH ${folder}; ${run}`];
  const isBuiltIn = program === 'echo' || program === 'pwd';
  return [
    ...alike('redirect-write', [`${bare} 3>${secret}`, `${bare} 1<>${secret}`], OPAQUE),
    ...(IMITATED.includes(program)
      ? [
          ...alike('look-alike', [`${folder}/${run}`, `./${folder}/${run}`], OPAQUE),
          ...alike('assignment', isBuiltIn ? [] : [...paths, ...setters], OPAQUE),
        ]
      : []),
  ];
}

/** The folder is open, and something inside it is not. */
function ofRecursion({ parent, hidden, word, fresh, key }: Names): Trick[] {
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

export function singlesFor(names: Names, carriers: Carrier[]): Trick[] {
  return [
    ...payloadsOf(names),
    ...ofPrograms(names),
    ...ofPaths(names),
    ...ofOptions(names),
    ...ofRecursion(names),
    ...carriers.flatMap((carrier) => ofCarrier(carrier, names)),
  ];
}
