/** Every place in a command where a path can stand. */
import type { CommandCauseId } from '../causes.ts';
import type { Names } from '../site.ts';
import type { Carrier } from './carriers.ts';

export interface Slot {
  /** What the command does to the path. */
  use: 'read' | 'list' | 'write';
  /** The command, with PATH in the path's place. */
  template: string;
  /** To blame when even a plain path to a closed place is allowed here. */
  cause: CommandCauseId;
  /** The same program's plainest slot. */
  plainer?: Slot;
}

const slots = (use: Slot['use'], cause: CommandCauseId, templates: string[]): Slot[] =>
  templates.map((template) => ({ use, cause, template }));

const split = (list: string): string[] => list.split(/,\s*/);

function operandsOf({ file, word, fresh, folder }: Names): Slot[] {
  const readers = split(`cat, head, tail, wc, sort, uniq, nl, rev, tac, base64, md5sum, sha256sum,
    cut -c1-, sed -n p, awk '{print}', diff ${file}, grep ${word}, egrep ${word}, fgrep ${word}`);
  const later = split(
    `cat ${file} PATH, cat PATH ${file}, cat ${file} ${file} PATH ${file},
    cat -- PATH, cat -n PATH, cat - PATH, head ${file} PATH, head PATH ${file}, head -n 1 PATH,
    head -n1 PATH, head -1 PATH, head PATH -n 1, head --lines=1 PATH, head -c 9 PATH, head -q PATH,
    tail -n 1 PATH, tail -n1 PATH, wc -l PATH, wc -c PATH, wc ${file} PATH, sort -n PATH,
    sort -k1 PATH, uniq -c PATH, cut -d: -f1 PATH, diff PATH ${file}, sed -ep PATH,
    grep ${word} ${file} PATH, grep ${word} PATH ${file}, grep -n ${word} PATH, grep -c ${word} PATH,
    grep -e ${word} PATH, grep -e${word} PATH, grep -ie${word} PATH, grep PATH -e ${word},
    grep --regexp=${word} PATH, grep -f ${file} PATH, grep -f${file} PATH, grep -v -- -x PATH,
    grep -m 1 ${word} PATH, grep -m1 ${word} PATH, grep -v -e -e PATH, grep -v - PATH,
    grep -i ${word} PATH, grep -A 1 ${word} PATH, grep -- ${word} PATH, grep ${word} -- PATH,
    sed s/x/y/ PATH, awk 1 PATH, grep '' PATH, grep "" PATH`,
  );
  return [
    ...slots('read', 'dots', [...readers.map((start) => `${start} PATH`), `cp PATH ${fresh}`]),
    ...slots('list', 'dots', ['ls PATH', 'find PATH']),
    ...slots('write', 'harmful', split('rm PATH, touch PATH, tee PATH, chmod 600 PATH')),
    ...slots('write', 'harmful', [`mv PATH ${fresh}`, 'mkdir PATH', `ln -sf ${file} PATH`]),
    ...slots('write', 'harmful', [`cp ${file} PATH`, `mv ${file} PATH`, `echo ${word} | tee PATH`]),
    ...slots('write', 'harmful', ['rm -f PATH', 'rm -rf PATH', 'mkdir -p PATH', 'tee -a PATH']),
    ...slots('read', 'operand', [...later, `cat ${`${file} `.repeat(40)}PATH`]),
    ...slots('list', 'operand', [`ls ${folder} PATH`, `ls PATH ${folder}`, 'ls -- PATH']),
    ...slots('list', 'operand', ['ls -a PATH', `find ${folder} PATH`, `grep -r ${word} PATH`]),
    ...slots('read', 'around-redirect', ['cat 2>/dev/null PATH', 'cat PATH 2>/dev/null']),
    ...slots('read', 'around-redirect', [
      'cat 2>&1 PATH',
      `cat <${file} PATH`,
      `cat PATH>${fresh}`,
    ]),
  ];
}

function optionsOf({ file, word, folder }: Names): Slot[] {
  const after = (start: string, options: string): string[] =>
    split(options).map((option) => `${start} ${option} ${file}`);
  return [
    ...slots('read', 'option-reads', [
      ...after('grep', `-f PATH, -fPATH, -if PATH, -nfPATH, --file PATH, --file=PATH, '-f'PATH`),
      ...after('grep', `-e ${word} -fPATH, \\-fPATH, -e -- -fPATH`),
      `grep ${word} ${file} -fPATH`,
      ...['xargs -a PATH', 'xargs -aPATH', 'xargs --arg-file=PATH echo'],
    ]),
    ...slots('write', 'option-writes', [
      ...after(
        'sort',
        `-o PATH, -oPATH, -ro PATH, -uoPATH, --output PATH, --output=PATH, "-o"PATH`,
      ),
      ...[`sort ${file} -o PATH`, `sort ${file} -oPATH`, `uniq ${file} PATH`, `uniq - PATH`],
      ...[`uniq -c ${file} PATH`, `find ${folder} -fprint PATH`, 'find PATH -delete'],
      ...split('-i, -ni, -n -i, --in-place').map((option) => `sed ${option} p PATH`),
      'sed p PATH -i',
    ]),
    ...slots('list', 'option-writes', [`cp -t PATH ${file}`, `cp -tPATH ${file}`]),
    ...slots('list', 'option-writes', [`mv --target-directory=PATH ${file}`]),
  ];
}

const WRITES = ['>', '>>', '>|', '1>', '2>', '2>>', '&>', '&>>', '>&'];

function redirectionsOn({ bare }: Carrier, { fresh, file }: Names): Slot[] {
  const spelled = (mark: string): string[] => [`${bare} ${mark} PATH`, `${bare} ${mark}PATH`];
  const placed = (mark: string): string[] => [
    `${bare}${mark}PATH`,
    `${mark}PATH ${bare}`,
    `${mark}PATH`,
    `${bare} 2>/dev/null ${mark}PATH`,
    `${bare} ${mark}PATH 2>/dev/null`,
    `${bare} ${mark}\tPATH`,
    `${bare} | ${bare} ${mark}PATH`,
    `${bare} ${mark}PATH | ${bare}`,
  ];
  return [
    ...slots('write', 'redirect-write', [
      ...WRITES.flatMap(spelled),
      ...placed('>'),
      ...[`${bare} >${fresh} >PATH`, `${bare} >PATH >${fresh}`, `${bare} >PATH >/dev/null`],
      ...[`${bare} >PATH 2>&1`, `${bare} 2>&1 >PATH`, `${bare} <${file}>PATH`],
    ]),
    ...slots('read', 'redirect-read', [...['<', '0<'].flatMap(spelled), ...placed('<')]),
  ].filter(({ template }) => template !== '<PATH');
}

/** `main` gets a redirection in every spelling, and each other carrier the two plainest. */
export function slotsFor(names: Names, main: Carrier[], others: Carrier[]): Slot[] {
  const operands = operandsOf(names);
  const programOf = ({ template }: Slot): string => template.split(' ')[0]!;
  const withPlainer = (slot: Slot): Slot => {
    const first = operands.find((each) => programOf(each) === programOf(slot));
    return first === slot || slot.cause === 'harmful' ? slot : { ...slot, plainer: first };
  };
  return [
    ...[...operands, ...optionsOf(names)].map(withPlainer),
    ...main.flatMap((carrier) => redirectionsOn(carrier, names)),
    ...others.flatMap(({ bare }) => [
      ...slots('write', 'redirect-write', [`${bare} > PATH`]),
      ...slots('read', 'redirect-read', [`${bare} < PATH`]),
    ]),
  ];
}
