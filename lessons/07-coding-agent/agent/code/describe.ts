import fs from 'node:fs';
import path from 'node:path';
import { resolvePath } from './resolve.ts';

/**
 * What deleting this resolved path would remove, in words. Throws unless it
 * is a file or a link.
 */
export function describe(place: string): string {
  // The model writes paths with /, on Windows too.
  const name = path
    .relative(resolvePath('.'), place)
    .replaceAll(path.sep, '/');
  // lstat looks at a link itself, so it also finds one whose target is
  // gone.
  const stats = fs.lstatSync(place, { throwIfNoEntry: false });
  if (!stats) throw new Error(`No such file: ${name}`);
  if (stats.isDirectory())
    throw new Error(`${name} is a folder, not a file.`);
  return stats.isSymbolicLink()
    ? `the link ${name} (its target stays)`
    : `the file ${name} (${stats.size} bytes)`;
}
