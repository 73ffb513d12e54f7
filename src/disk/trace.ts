import { kindOf, ROOT, type DiskEntry } from './entries.ts';
import { describeCode } from './errors.ts';
import { baseName, childPath, parentPath } from './paths.ts';
import { spelled, type Platform, type SpelledTree } from './platform.ts';
import { walk, type Hop, type Tree } from './walk.ts';
import { volumeOf } from './windows.ts';

/** A path walked across a disk. `lands` is null when the walk fails; `problem` then says why. */
export interface Trace {
  hops: Hop[];
  lands: string | null;
  exists: boolean;
  problem: string | null;
}

function namesByFolder(entries: ReadonlyMap<string, DiskEntry>): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const path of entries.keys()) {
    const [folder, name] = [parentPath(path), baseName(path)];
    if (!folders.get(folder)?.push(name)) folders.set(folder, [name]);
  }
  return folders;
}

/** Lets the walk cross a plain list of entries, such as the disk at an earlier turn. */
export function treeOf(
  entries: ReadonlyMap<string, DiskEntry>,
  platform?: Platform,
): SpelledTree<string> {
  const tree: Tree<string> = {
    root: '/',
    cwd: ROOT,
    child: (folder, name) => {
      const path = childPath(folder, name);
      return entries.has(path) ? path : undefined;
    },
    parent: parentPath,
    kind: (path) => kindOf(entries.get(path) ?? { dir: true }),
    linkTarget: (path) => (entries.get(path) as { symlink: string }).symlink,
  };
  let folders: Map<string, string[]> | undefined;
  return spelled(
    tree,
    platform,
    (folder) => (folders ??= namesByFolder(entries)).get(folder) ?? [],
  );
}

/**
 * Where a request lands. A write is taken to make its parent folders first, as the tools do.
 * Without `follow` it ends on a link in last place, as a delete or a move does.
 */
export function tracePath<Place>(
  tree: Tree<Place>,
  path: string,
  op: 'read' | 'write',
  follow = true,
): Trace {
  const hops: Hop[] = [];
  const failed = (problem: string): Trace => ({ hops, lands: null, exists: false, problem });
  if (path === '') return failed('the path is empty');
  if (path.includes('\0')) return failed('a path cannot hold a NUL character');
  if (tree.parse?.(path, tree.cwd) === '')
    return failed('Windows has no such drive or share, or allows no such name');
  const landing = walk(tree, path, {
    last: follow ? 'follow' : 'name',
    imagineFolders: op === 'write',
    onHop(hop) {
      // On Windows, the walk passes through / to reach another drive or a share. That is only notation.
      const isVolume = tree.parse && volumeOf(hop.at) === hop.at;
      if (isVolume) hops.length = hops.findLastIndex(({ move }) => move === 'start');
      hops.push(isVolume ? { ...hop, move: 'start' } : hop);
    },
  });
  if (typeof landing === 'string') return failed(`${landing}, ${describeCode(landing)}`);
  const { place, resolved, wantsFolder } = landing;
  if (wantsFolder && place !== undefined && tree.kind(place) !== 'dir') {
    return failed(`ENOTDIR, ${describeCode('ENOTDIR')}`);
  }
  return { hops, lands: resolved, exists: place !== undefined, problem: null };
}
