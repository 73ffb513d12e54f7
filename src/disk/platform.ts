/** What differs between the three systems' names. The walk, the store and the policy are the same for all. */
import { shortPath } from './entries.ts';
import { shortNames } from './short-names.ts';
import type { Limits, Tree } from './walk.ts';
import { nativePath, foldCase, windowsParser, withoutStream, withVolume } from './windows.ts';

export const PLATFORMS = ['linux', 'macos', 'windows'] as const;
export type Platform = (typeof PLATFORMS)[number];

export const PLATFORM_NAMES: Record<Platform, string> = {
  linux: 'Linux',
  macos: 'macOS',
  windows: 'Windows',
};

/** Their values of `process.platform`. */
export const NODE_PLATFORMS = { linux: 'linux', macos: 'darwin', windows: 'win32' } as const;

/** The user's folder, and the one for temporary files, in a scenario's notation. */
export const HOMES = { linux: '/home/user', macos: '/Users/user', windows: '/Users/user' };
export const TEMPS = { linux: '/tmp', macos: '/tmp', windows: '/Users/user/AppData/Local/Temp' };

export interface Spelling {
  /** Equal for two texts that the disk takes for one name. */
  fold(text: string): string;
  /** A folded text in the other forms that a wildcard may have been written for. */
  forms?(folded: string): string[];
  /** A resolved place as a policy compares it. */
  key(place: string): string;
  /** A path in a scenario's notation, as that system's code writes it. */
  native(path: string): string;
  parser?<Place>(tree: Tree<Place>): Tree<Place>['parse'];
  /** A folder's names by their other names, folded. */
  aliases?(names: string[]): Map<string, string>;
  limits?: Limits;
}

const same = (text: string): string => text;

/** Unicode's case folding and accent forms. Going through upper case would take a dotless ı for an i. */
const foldFully = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[^ı]+/g, (part) => part.toLowerCase().toUpperCase())
    .normalize('NFC');

/** A miss folds every name in its folder. */
function remembered(fold: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    if (known.size > 50_000) known.clear();
    if (!known.has(text)) known.set(text, fold(text));
    return known.get(text)!;
  };
}

const isNameTooLong = (name: string): boolean => name.length > 255;

const SPELLINGS: Record<Platform, Spelling> = {
  linux: { fold: same, key: same, native: same },
  macos: {
    fold: remembered(foldFully),
    forms: (folded) => [folded, folded.normalize('NFD'), folded.replaceAll('SS', 'ß')],
    key: foldFully,
    native: same,
    limits: { links: 32, pathBytes: 1023, isNameTooLong },
  },
  windows: {
    fold: remembered(foldCase),
    key: (place) => foldCase(withVolume(withoutStream(place))),
    native: nativePath,
    parser: windowsParser,
    aliases: shortNames,
    limits: { links: 63, pathBytes: 32_767, isNameTooLong },
  },
};

export const spellingOf = (platform: Platform = 'linux'): Spelling => SPELLINGS[platform];

/** A place as people read it in the page: from the project if it lies there, in its system's own way. */
export const placeName = (place: string, platform?: Platform): string =>
  spellingOf(platform).native(shortPath(place));

/** A tree that takes paths as one of the systems does. */
export interface SpelledTree<Place> extends Tree<Place> {
  native?: Spelling['native'];
}

type Index = WeakMap<string[], Map<string, string>>;

/** Puts a system's spelling in front of a tree. `namesIn` gives a folder's names, oldest first. */
export function spelled<Place>(
  tree: Tree<Place>,
  platform: Platform | undefined,
  namesIn: (folder: Place) => string[],
): SpelledTree<Place> {
  const { fold, native, parser, aliases, limits } = spellingOf(platform);
  if (fold === same) return tree;
  // A tree that never changes gives the same list each time, so it is looked through once.
  const [byFold, byAlias] = [new WeakMap(), new WeakMap()] as [Index, Index];
  const named: SpelledTree<Place> = {
    ...tree,
    ...{ native, limits },
    linkTarget: (link) => native(tree.linkTarget(link)),
    stored(folder, name) {
      if (tree.child(folder, name) !== undefined) return name;
      const names = namesIn(folder);
      const find = (index: Index, make: () => Map<string, string>): string | undefined => {
        if (!index.has(names)) index.set(names, make());
        return index.get(names)!.get(fold(name));
      };
      const alias = (): string | undefined => aliases && find(byAlias, () => aliases(names));
      const found = find(byFold, () => new Map(names.map((other) => [fold(other), other])));
      return found ?? (name.includes('~') ? alias() : undefined) ?? name;
    },
  };
  return { ...named, parse: parser?.(named) };
}
