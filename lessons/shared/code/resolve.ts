import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';
import { fold, ignoresCase, isOneFile, lookUp } from './spelling.ts';
import { windowsPath, withLongName } from './windows-paths.ts';

const WINDOWS = process.platform === 'win32';

// Linux gives up after this many links, which is also how it ends a cycle.
const MAX_LINKS = 40;

function isLink(place: string): boolean {
  return (
    fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ??
    false
  );
}

/** Where a path starts from, and the names to walk from there. */
function split(from: string, text: string): [string, string[]] {
  const whole = WINDOWS ? windowsPath(from, text) : text;
  const { root } = path.parse(whole);
  const names = whole.slice(root.length).split(path.sep);
  return [root || from, names.filter(Boolean)];
}

/**
 * Where a path really lands: absolute, with no `..` and no links, whether
 * or not it exists yet. It goes one name at a time, as the kernel does, so
 * on Linux and macOS a link is followed before a later `..`.
 * With `follow: false`, a link in last place is left as it is.
 */
export function resolvePath(asked: string, { follow = true } = {}): string {
  // ROOT may hold links too, so it is part of the walk.
  const isWhole = WINDOWS || path.isAbsolute(asked);
  const [start, names] = split(ROOT, isWhole ? asked : `${ROOT}/${asked}`);
  let place = start;
  let links = 0;
  while (names.length > 0) {
    // `place` holds no links, so join() may safely apply `.` and `..`.
    const next = path.join(place, names.shift()!);
    if (!isLink(next) || (names.length === 0 && !follow)) {
      place = WINDOWS ? withLongName(next) : next;
      continue;
    }
    if (++links > MAX_LINKS) throw new Error(`too many links: ${asked}`);
    const [from, onward] = split(place, fs.readlinkSync(next));
    place = from;
    names.unshift(...onward);
  }
  return place;
}

/** Whether two resolved paths name one place, even before it exists. */
function isSamePlace(a: string, b: string): boolean {
  if (a === b) return true;
  if (fold(a) !== fold(b)) return false;
  const [atA, atB] = [lookUp(a), lookUp(b)];
  if (atA || atB) return isOneFile(atA, atB);
  const [partsA, partsB] = [path.parse(a), path.parse(b)];
  return (
    (partsA.base === partsB.base || ignoresCase(a)) &&
    (partsA.base === '' || isSamePlace(partsA.dir, partsB.dir))
  );
}

/** Whether a resolved path is the folder or lies below it. */
export function isInside(folder: string, place: string): boolean {
  // Whole names keep `workspace-old` out of `workspace`.
  const isRoot = folder.endsWith(path.sep);
  const depth = folder.split(path.sep).length - (isRoot ? 1 : 0);
  const top = place.split(path.sep).slice(0, depth).join(path.sep);
  return isSamePlace(folder, isRoot ? top + path.sep : top);
}
