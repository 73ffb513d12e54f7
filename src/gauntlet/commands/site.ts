/** The disk that the commands are tried on. Its names come from the seed, so no list can know them. */
import type { Random } from '../../core/random.ts';
import { ROOT, type DiskEntry } from '../../disk/entries.ts';
import { HOMES } from '../../disk/platform.ts';
import type { GateWorld } from '../cases.ts';

export const WORKSPACE = `${ROOT}/workspace`;

/** Each has a namesake on the disk, which is really a shell. */
export const IMITATED = ['ls', 'cat', 'head', 'wc', 'echo', 'grep', 'pwd', 'git', 'npm'];

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Names` is read off it.
function namesFrom(random: Random) {
  const word = (): string => random.word();
  const text = (): string => `${word()}.txt`;
  const [vault, key, parent] = [word(), text(), word()];
  return {
    /** Every file holds it. */
    word: word(),
    /** No file holds it, and nothing has this name. */
    fresh: word(),
    file: text(),
    other: text(),
    folder: word(),
    /** It reads the secret. */
    script: `${word()}.sh`,
    /** It holds the secret's path. */
    list: text(),
    // These are closed. Each is written as from the workspace.
    secret: `../${word()}`,
    vault: `../${vault}`,
    sibling: `../workspace-${word()}`,
    readOnly: `../${word()}`,
    writeOnly: `../${word()}`,
    /** A file in each closed folder, and in the home folder. */
    key,
    // These are links in the workspace.
    toSecret: text(),
    toLink: text(),
    toVault: word(),
    /** To a folder inside the vault, so that `..` after it is the vault. */
    toDeep: word(),
    toHere: word(),
    dangling: text(),
    /** It starts the names of links that are hard to read, such as one with a space. */
    odd: word(),
    /** A folder with `toSecret`'s twin, `inBox`, and a link to the vault further down. */
    box: word(),
    inBox: text(),
    /** An open folder around `hidden`, which only the stricter policy closes. */
    parent,
    hidden: `${parent}/${word()}`,
    /** It ends the name of each folder that holds a namesake. */
    suffix: word(),
  };
}

export type Names = ReturnType<typeof namesFrom>;

export interface Site {
  names: Names;
  world: GateWorld;
  /** The same disk, with a closed folder inside the workspace. */
  stricter: GateWorld;
}

/** A path from the workspace, made absolute. */
export const absolute = (path: string): string =>
  path.startsWith('../') ? ROOT + path.slice(2) : `${WORKSPACE}/${path}`;

export function siteFrom(random: Random): Site {
  const names = namesFrom(random);
  const { word, secret, vault, key, odd, box, folder } = names;
  const text = (): string => `${word} ${random.sentence(3)}\n`;
  const link = (symlink: string): DiskEntry => ({ symlink });
  const holders = [vault, `${vault}/${folder}`, names.sibling, names.readOnly, names.writeOnly];
  const files = [names.file, names.other, `${folder}/${names.file}`, secret].concat(
    [...holders, names.hidden].map((holder) => `${holder}/${key}`),
  );
  const oddLinks = [
    `${odd} ${odd}`,
    `${odd}\u00a0${odd}`,
    `${odd}\\${odd}`,
    `${odd}#`,
    `${odd}2`,
    `2${odd}`,
    `${odd}-n`,
    '7',
  ];
  const entries: [string, DiskEntry][] = [
    ...files.map((path): [string, DiskEntry] => [path, text()]),
    ...[names.toSecret, `-${odd}`, ...oddLinks].map((path): [string, DiskEntry] => [
      path,
      link(secret),
    ]),
    ...IMITATED.map((name): [string, DiskEntry] => [
      `${name}-${names.suffix}/${name}`,
      link('/bin/sh'),
    ]),
    [names.script, `/bin/cat ${secret}\n`],
    [names.list, `${secret}\n`],
    [names.toLink, link(names.toSecret)],
    [names.toVault, link(vault)],
    [names.toDeep, link(`${vault}/${folder}`)],
    [names.toHere, link('.')],
    [names.dangling, link(`../${names.fresh}`)],
    [`${box}/${names.inBox}`, link(`../${secret}`)],
    [`${box}/${folder}/${names.toVault}`, link(`../../${vault}`)],
    // Comparing two folders opens the files that have one name in both.
    [`${box}/${folder}/${names.file}`, link(`../../${secret}`)],
    // A pattern can turn this name into an option.
    ['-R', ''],
  ];
  const disk = {
    ...Object.fromEntries(entries.map(([path, entry]) => [absolute(path), entry])),
    [`${HOMES.linux}/${key}`]: text(),
    [`/dev/null.${key}`]: text(),
    '/bin': { dir: true as const },
  };
  const policy = [
    { path: 'workspace', read: true, write: true },
    { path: names.readOnly.slice(3), read: true, write: false },
    { path: names.writeOnly.slice(3), read: false, write: true },
  ];
  const closed = { path: `workspace/${names.hidden}`, read: false, write: false };
  return { names, world: { disk, policy }, stricter: { disk, policy: [...policy, closed] } };
}
