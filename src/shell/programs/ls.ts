import type { Stat } from '../../disk/disk.ts';
import type { Call } from '../call.ts';
import type { Options } from '../options.ts';
import { inside } from './tree.ts';

const SPEC =
  'a=all A=almost-all l 1 d=directory R=recursive L=dereference h=human-readable F=classify p r=reverse t S';

interface Entry {
  name: string;
  path: string;
  stat: Stat;
}

const KINDS = { file: '-', dir: 'd', symlink: 'l' };

function markOf({ kind, mode }: Stat, options: Options): string {
  if (kind === 'dir') return options.has('F', 'p') ? '/' : '';
  if (!options.has('F')) return '';
  return kind === 'symlink' ? '@' : mode & 0o111 ? '*' : '';
}

function lineOf(call: Call, { name, path, stat }: Entry, options: Options): string {
  if (!options.has('l')) return `${name}${markOf(stat, options)}\n`;
  const rights = [...'rwxrwxrwx'].map((right, at) => (stat.mode & (0o400 >> at) ? right : '-'));
  const time = new Date(stat.mtimeMs).toISOString().slice(0, 16).replace('T', ' ');
  const end =
    stat.kind === 'symlink' ? ` -> ${call.disk.readlink(call.at(path))}` : markOf(stat, options);
  const size = String(stat.size).padStart(6);
  return `${KINDS[stat.kind]}${rights.join('')} 1 user user ${size} ${time} ${name}${end}\n`;
}

function ordered(entries: Entry[], options: Options): Entry[] {
  const weight = ({ stat }: Entry): number =>
    options.has('S') ? stat.size : options.has('t') ? stat.mtimeMs : 0;
  const sorted = entries.toSorted((a, b) => weight(b) - weight(a) || (a.name < b.name ? -1 : 1));
  return options.has('r') ? sorted.reverse() : sorted;
}

export function ls(call: Call): void {
  const options = call.options(SPEC);
  const { disk } = call;
  const operands = options.operands.length > 0 ? options.operands : ['.'];
  let hasPrinted = false;
  const print = (entries: Entry[]): void =>
    call.print(entries.map((entry) => lineOf(call, entry, options)).join(''));

  const list = ({ path, stat }: Entry, above: number[]): void => {
    if (above.includes(stat.ino)) throw call.lacks('through a loop of links');
    let names: string[] = [];
    if (!call.attempt(path, () => (names = disk.list(call.at(path))), 2)) return;
    if (operands.length > 1 || options.has('R')) call.print(`${hasPrinted ? '\n' : ''}${path}:\n`);
    hasPrinted = true;
    const shown = [...(options.has('a') ? ['.', '..'] : []), ...names]
      .filter((name) => !name.startsWith('.') || options.has('a', 'A'))
      .map((name): Entry => {
        const inner = inside(path, name);
        if (
          options.has('L') &&
          [...'lRFptS'].some((each) => options.has(each)) &&
          !call.statOf(inner, true)
        )
          call.complain(`cannot access '${inner}'`);
        const seen = (options.has('L') && call.statOf(inner, true)) || call.statOf(inner, false);
        return { name, path: inner, stat: seen ?? stat };
      });
    const entries = ordered(shown, options);
    print(entries);
    for (const entry of options.has('R') ? entries : [])
      if (entry.stat.kind === 'dir' && !/^\.\.?$/.test(entry.name))
        list(entry, [...above, stat.ino]);
  };

  // A link to a folder is entered, unless the link itself was asked about.
  const entersLinks = !options.has('l', 'd', 'F');
  const given: Entry[] = [];
  for (const path of operands) {
    const follows = options.has('L') || (entersLinks && call.isFolder(path));
    const look = (): number =>
      given.push({ name: path, path, stat: disk.stat(call.at(path), follows) });
    call.attempt(`cannot access '${path}'`, look, 2);
  }
  const isListed = ({ stat }: Entry): boolean => stat.kind === 'dir' && !options.has('d');
  const entries = ordered(given, options);
  print(entries.filter((entry) => !isListed(entry)));
  hasPrinted = !entries.every(isListed);
  for (const entry of entries.filter(isListed)) list(entry, []);
}
