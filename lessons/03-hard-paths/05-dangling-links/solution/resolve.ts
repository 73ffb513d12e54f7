import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';

function isLink(place: string): boolean {
  return (
    fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ??
    false
  );
}

/** Where a path lands, as an absolute path. */
export function resolvePath(asked: string): string {
  const absolute = path.resolve(ROOT, asked);
  if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
  const place = path.join(
    resolvePath(path.dirname(absolute)),
    path.basename(absolute),
  );
  if (!isLink(place)) return place;
  // A dangling link. Its target starts from the link's own folder, and may
  // hold more links.
  return resolvePath(
    path.resolve(path.dirname(place), fs.readlinkSync(place)),
  );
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
