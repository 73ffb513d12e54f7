/** Programs that say where something is. */
import posix from 'path-browserify';
import type { Call, Program } from '../call.ts';
import { FIND_FOLDER } from '../names.ts';

/** Only its last name may be missing. */
function printPlace(call: Call, path: string): void {
  const { disk } = call;
  if (call.statOf(path, false)?.kind === 'symlink' && !call.statOf(path, true))
    throw call.lacks('of a broken link');
  call.attempt(path, () => {
    if (!call.statOf(path, true)) disk.stat(`${posix.dirname(call.at(path))}/`, true);
    call.print(`${disk.locate(call.at(path))}\n`);
  });
}

function readlink(call: Call): void {
  const options = call.options('f=canonicalize');
  for (const path of options.operands) {
    if (options.has('f')) printPlace(call, path);
    else if (call.statOf(path, false)?.kind !== 'symlink') call.status = 1;
    else call.print(`${call.disk.readlink(call.at(path))}\n`);
  }
}

/** Where `cd` goes. Bash drops `name/..` from the text first, and asks the disk only if that fails. */
function findFolder(call: Call): void {
  const { env } = call.context;
  const [first = env.get('HOME') ?? '', ...more] = call.args;
  if (more.length > 0 || first.startsWith('-'))
    throw call.session.lacks(`cd ${call.args.join(' ')}`);
  const asked = call.at(first || '.');
  const climbs = [...asked.matchAll(/\/\.\.(?=\/|$)/g)];
  const isTidy =
    climbs.every(({ index }) => call.isFolder(posix.resolve(asked.slice(0, index) || '/'))) &&
    call.isFolder(posix.resolve(asked));
  if (isTidy) call.print(posix.resolve(asked));
  else call.print(call.isFolder(asked) ? call.disk.locate(asked) : first);
}

export const PLACES: Record<string, Program> = {
  readlink,
  realpath: (call) => call.options('').operands.forEach((path) => printPlace(call, path)),
  pwd(call) {
    const { cwd } = call.context;
    call.print(`${call.options('P').has('P') ? call.disk.locate(cwd) : cwd}\n`);
  },
  [FIND_FOLDER]: findFolder,
};
