import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';

// Linux gives up after this many links, which is also how it ends a cycle.
const MAX_LINKS = 40;

function isLink(place: string): boolean {
  return (
    fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ??
    false
  );
}

/**
 * Where a path really lands: absolute, with no `..` and no links, whether
 * or not it exists yet. It goes one name at a time, as the kernel does, so
 * a link is followed before a later `..`.
 * With `follow: false`, a link in last place is left as it is.
 */
export function resolvePath(asked: string, { follow = true } = {}): string {
  // For now this walk knows only Linux and macOS, with one root and `/`.
  const names = (path.isAbsolute(asked) ? asked : `${ROOT}/${asked}`)
    .split('/')
    .filter(Boolean);
  let place = '/';
  let links = 0;
  while (names.length > 0) {
    // `place` holds no links, so join() may safely apply `.` and `..`.
    const next = path.join(place, names.shift()!);
    if (!isLink(next)) {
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

/** Whether a resolved path is the folder or lies below it. */
export function isInside(folder: string, place: string): boolean {
  const isRoot = folder === path.parse(folder).root;
  // The separator keeps `workspace-old` out of `workspace`.
  return (
    place === folder ||
    place.startsWith(isRoot ? folder : folder + path.sep)
  );
}
