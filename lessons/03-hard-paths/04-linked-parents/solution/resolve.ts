import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';

/** Where a path lands, as an absolute path. */
export function resolvePath(asked: string): string {
  const absolute = path.resolve(ROOT, asked);
  if (fs.existsSync(absolute)) return fs.realpathSync(absolute);
  // Nothing is here yet, so it will land wherever its parent does.
  return path.join(
    resolvePath(path.dirname(absolute)),
    path.basename(absolute),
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
