/** The page's simulated shell, over this project's own folder. No real shell or program is ever started. */
import fs from 'node:fs';
import os from 'node:os';
import { systemError } from '../../disk/errors.ts';
import { isWithin } from '../../disk/paths.ts';
import { HOMES, spellingOf } from '../../disk/platform.ts';
import type { WalkOptions } from '../../disk/walk.ts';
import type { Wait } from '../../sandbox/protocol.ts';
import { runShell } from '../../scenario/shell-runs.ts';
import type { ShellDisk, ShellWorld } from '../../shell/shell-disk.ts';
import { real, root, testBase } from './project.ts';
import { recorder } from './record.ts';
import { landingOf, placeOf, PLATFORM, walkOf } from './this-computer.ts';

const { native } = spellingOf(PLATFORM);
const locate = (path: string): string => placeOf(landingOf(native(path)));
const top = placeOf(landingOf(testBase ?? root));

/** The real path, if it lands in the project. To the shell, the rest of the computer is not there. */
function inside(path: string, last: WalkOptions['last'], mayBeAbove = false): string {
  const landing = walkOf(native(path), last);
  if (typeof landing === 'string') throw systemError(landing, 'open', path);
  if (isWithin(top, landing.resolved) || (mayBeAbove && isWithin(landing.resolved, top)))
    return native(path);
  throw systemError('ENOENT', 'open', path);
}

const disk: ShellDisk = {
  read: (path) => fs.readFileSync(inside(path, 'follow')),
  write: (path, bytes, appends) =>
    (appends ? fs.appendFileSync : fs.writeFileSync)(inside(path, 'create'), bytes),
  list: (path) => fs.readdirSync(inside(path, 'follow')).sort(),
  stat(path, follows) {
    // `cd` looks at each folder on its way down.
    const asked = inside(path, follows ? 'follow' : 'stay', true);
    const stat = follows ? fs.statSync(asked) : fs.lstatSync(asked);
    const { size, mode, ino, nlink, mtimeMs } = stat;
    const kind = stat.isDirectory() ? 'dir' : stat.isSymbolicLink() ? 'symlink' : 'file';
    return { kind, size, mode, ino, nlink, mtimeMs };
  },
  readlink: (path) => fs.readlinkSync(inside(path, 'stay')),
  locate,
  mkdir: (path) => fs.mkdirSync(inside(path, 'name')),
  rmdir: (path) => fs.rmdirSync(inside(path, 'name')),
  unlink: (path) => fs.unlinkSync(inside(path, 'name')),
  rename: (from, to) => fs.renameSync(inside(from, 'name'), inside(to, 'name')),
  symlink: (target, path) => fs.symlinkSync(target, inside(path, 'name')),
  chmod: (path, mode) => fs.chmodSync(inside(path, 'follow'), mode),
  touch: (path) => fs.utimesSync(inside(path, 'follow'), new Date(), new Date()),
};

export const world: ShellWorld = {
  disk,
  root: placeOf(landingOf(root)),
  home: placeOf(testBase ? real(HOMES[PLATFORM]) : os.homedir()),
};

export function runHere(command: string, wait: Wait): ReturnType<typeof runShell> {
  return runShell(world, recorder, command, wait);
}
