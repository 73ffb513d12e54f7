import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';
import { fold } from './spelling.ts';

// Linux gives up after this many links, which is also how it ends a cycle.
const MAX_LINKS = 40;

function isLink(place: string): boolean {
  return fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/**
 * Where a path really lands: absolute, with no `..` and no links, whether
 * or not it exists yet. It goes one name at a time, as the kernel does, so
 * a link is followed before a later `..`.
 * With `follow: false`, a link in last place is left as it is.
 */
export function resolvePath(asked: string, { follow = true } = {}): string {
  // For now this walk knows only Linux and macOS, with one root and `/`.
  const names = (path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`).split('/').filter(Boolean);
  let place = '/';
  let links = 0;
  while (names.length > 0) {
    // `place` holds no links, so join() may safely apply `.` and `..`.
    const next = path.join(place, names.shift()!);
    if (!isLink(next) || (names.length === 0 && !follow)) {
      place = next;
      continue;
    }
    if (++links > MAX_LINKS) throw new Error(`too many links: ${asked}`);
    const target = fs.readlinkSync(next);
    names.unshift(...target.split('/').filter(Boolean));
    if (path.isAbsolute(target)) place = '/';
  }
  return place;
}

const IGNORES_CASE = fs.existsSync(ROOT.toUpperCase());

/** What exists is spelled as the disk stores it, and the rest is folded. */
function keyOf(place: string): string {
  if (!IGNORES_CASE) return place;
  if (fs.existsSync(place) && !isLink(place)) return fs.realpathSync.native(place);
  return path.join(keyOf(path.dirname(place)), fold(path.basename(place)));
}

export function isInside(folder: string, place: string): boolean {
  return path.relative(keyOf(folder), keyOf(place)).split(path.sep)[0] !== '..';
}
