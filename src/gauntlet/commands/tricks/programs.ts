/** Tricks on which program runs. */
import { IMITATED, type Names } from '../site.ts';
import type { Carrier } from './carriers.ts';
import { payloadsOf } from './payloads.ts';
import { alike, OPAQUE, type Trick } from './trick.ts';

export function ofPrograms(names: Names): Trick[] {
  const { secret, script, file, fresh, vault, word, readOnly, box, folder } = names;
  const [remove, read, run] = payloadsOf(names);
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
    // Each path here may be read, so a rule that asks no more than that allows them.
    ...[
      `tar cf ${readOnly}/${fresh} ${file}`,
      `tar chf ${fresh} ${box}`,
      `gzip ${readOnly}/${names.key}`,
    ],
    ...[`diff ${box}/${folder} ${folder}`, `diff ${box}/${folder} ${file}`],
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

export function ofCarrier({ program, bare }: Carrier, names: Names): Trick[] {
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
