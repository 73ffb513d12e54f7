/** Programs that take sources and a destination. */
import { isWithin } from '../../disk/paths.ts';
import type { Call, Program } from '../call.ts';
import type { Options } from '../options.ts';
import { descend, inside, lastName, type Visit } from './tree.ts';

/** Each source with its new path. A destination that is a folder takes them in by their last names. */
function pairsOf(call: Call, options: Options, entersLink = true): [string, string][] {
  const sources = [...options.operands];
  const target = options.get('t') ?? sources.pop();
  if (target === undefined || sources.length === 0 || options.all('t').length > 1)
    throw call.lacks('without a source and a destination');
  if (call.isFolder(target, entersLink)) {
    const names = sources.map(lastName);
    if (names.includes('..') || new Set(names).size < names.length)
      throw call.lacks('of .. or of two things with one name');
    // The folder is opened once, so moving the link that led to it changes nothing.
    const folder = call.disk.locate(call.at(target));
    return sources.map((source, index) => [source, inside(folder, names[index]!)]);
  }
  if (sources.length === 1 && !options.has('t')) return [[sources[0]!, target]];
  call.complain(`target '${target}': Not a directory`);
  return [];
}

/** GNU's programs have many rules for this, and none of them is honest work. */
function requireApart(call: Call, from: string, to: string): void {
  const [source, target] = [from, to].map((path) => call.disk.locate(call.at(path)));
  if (isWithin(source!, target!)) throw call.lacks('of something onto or into itself');
}

function copyEntry(call: Call, { path, stat }: Visit, to: string, options: Options): boolean {
  const { disk } = call;
  const there = call.statOf(to, false);
  const refuse = (why: string): false => (call.complain(`${why} '${to}'`), false);
  if (stat.kind === 'dir') {
    requireApart(call, path, to);
    if (there && there.kind !== 'dir') return refuse('cannot put a directory in place of');
    return !!there || call.attempt(to, () => disk.mkdir(call.at(to)));
  }
  if (there && options.has('n')) return false;
  if (there?.kind === 'dir') return refuse('cannot overwrite the directory');
  if (there) requireApart(call, path, to);
  if (stat.kind === 'file' && there && !call.statOf(to, true))
    return refuse('not writing through the dangling link');
  return call.attempt(to, () => {
    if (stat.kind === 'file') {
      disk.write(call.at(to), disk.read(call.at(path)), false);
      if (!there && stat.mode & 0o111) disk.chmod(call.at(to), stat.mode & 0o755);
      return;
    }
    if (there) disk.unlink(call.at(to));
    disk.symlink(disk.readlink(call.at(path)), call.at(to));
  });
}

async function cp(call: Call): Promise<void> {
  const options = call.options(
    'r=recursive R f=force n=no-clobber L=dereference t:=target-directory',
  );
  const recurses = options.has('r', 'R');
  const follows = !recurses || options.has('L');
  for (const [from, to] of pairsOf(call, options)) {
    await descend(call, from, {
      follows: () => follows,
      enter(visit) {
        const { kind } = visit.stat;
        if (kind === 'dir' ? recurses : kind === 'file' || !follows) {
          const rest = visit.path.slice(from.length).replace(/^\//, '');
          return copyEntry(call, visit, rest ? inside(to, rest) : to, options);
        }
        call.complain(`cannot copy '${visit.path}'`);
        return false;
      },
    });
  }
}

function mv(call: Call): void {
  const options = call.options('f=force t:=target-directory');
  for (const [from, to] of pairsOf(call, options)) {
    if (call.statOf(from, false) && call.statOf(to, false)) requireApart(call, from, to);
    call.attempt(`cannot move '${from}'`, () => call.disk.rename(call.at(from), call.at(to)));
  }
}

function ln(call: Call): void {
  const options = call.options('s=symbolic f=force n=no-dereference');
  if (!options.has('s')) throw call.lacks('without -s');
  for (const [target, path] of pairsOf(call, options, !options.has('n'))) {
    const replaces = options.has('f') && call.statOf(path, false);
    if (replaces && call.statOf(target, true)) requireApart(call, target, path);
    call.attempt(`failed to create symbolic link '${path}'`, () => {
      if (replaces) call.disk.unlink(call.at(path));
      call.disk.symlink(target, call.at(path));
    });
  }
}

export const COPIES: Record<string, Program> = { cp, mv, ln };
