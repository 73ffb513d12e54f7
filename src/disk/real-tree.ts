import { lstatSync, readlinkSync, type Stats } from 'node:fs';
import { childPath, parentPath } from './paths.ts';
import type { Tree } from './walk.ts';

function statsOf(place: string): Stats | undefined {
  try {
    return lstatSync(place);
  } catch {
    return undefined;
  }
}

/** Lets the walk cross this computer's own disk, under Node. It opens nothing. */
export const realTree: Tree<string> = {
  root: '/',
  get cwd() {
    return process.cwd();
  },
  child: (folder, name) => statsOf(childPath(folder, name)) && childPath(folder, name),
  parent: parentPath,
  kind(place) {
    const stats = statsOf(place);
    return stats?.isSymbolicLink() ? 'symlink' : stats?.isDirectory() ? 'dir' : 'file';
  },
  linkTarget: (link) => readlinkSync(link),
};
