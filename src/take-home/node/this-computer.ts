/** This computer's own disk, as the path walk sees it. */
import fs from 'node:fs';
import path from 'node:path';
import { childPath } from '../../disk/paths.ts';
import { NODE_PLATFORMS, PLATFORMS, spellingOf, type SpelledTree } from '../../disk/platform.ts';
import { locate } from '../../disk/policy.ts';
import { realTree } from '../../disk/real-tree.ts';
import { walk, type Landing, type WalkError, type WalkOptions } from '../../disk/walk.ts';
import { windowsPlace } from '../../disk/windows.ts';

export const PLATFORM =
  PLATFORMS.find((each) => NODE_PLATFORMS[each] === process.platform) ?? 'linux';

const { native } = spellingOf(PLATFORM);
// Linux can mount a disk that takes as many spellings as macOS does.
const { fold } = spellingOf('macos');
// Taken before watch-fs.ts replaces it.
const { readdirSync } = fs;

/** A path in the notation that the walk and a transcript use on every system. */
export const placeOf = (real: string, from = '/'): string =>
  PLATFORM === 'windows' ? (windowsPlace(real, from) ?? real) : real;

/** The way to a share leads through names that are only notation. */
const isOnTheWay = (place: string): boolean =>
  PLATFORM === 'windows' && /^\/UNC:(\/[^/]+)?$/.test(place);

function storedName(folder: string, name: string): string {
  const place = native(childPath(folder, name));
  try {
    if (fs.lstatSync(place).isSymbolicLink() || PLATFORM !== 'windows') {
      const names = readdirSync(native(folder));
      return names.includes(name)
        ? name
        : (names.find((each) => fold(each) === fold(name)) ?? name);
    }
    return place === path.dirname(place) ? name : path.basename(fs.realpathSync.native(place));
  } catch {
    return name;
  }
}

const tree: SpelledTree<string> = {
  root: '/',
  get cwd() {
    return placeOf(process.cwd());
  },
  parent: realTree.parent,
  child(folder, name) {
    const place = childPath(folder, name);
    return isOnTheWay(place) || fs.existsSync(native(place)) || tree.kind(place) === 'symlink'
      ? place
      : undefined;
  },
  kind: (place) => (isOnTheWay(place) ? 'dir' : realTree.kind(native(place))),
  linkTarget: (link) => realTree.linkTarget(native(link)),
  parse: placeOf,
  stored: storedName,
};

/** The real path on which a real path lands, spelled as the disk has it. */
export function landingOf(asked: string, last: 'follow' | 'name' = 'follow'): string {
  return native(locate(tree, asked, last));
}

/** The same with nothing imagined: a path that the system would refuse gives its error. */
export function walkOf(asked: string, last: WalkOptions['last']): Landing<string> | WalkError {
  return walk(tree, asked, { last });
}
