import { childPath, parentPath } from './paths.ts';

/** The least that a walk needs to know about a tree. */
export interface Tree<Place> {
  root: Place;
  /** The resolved folder that relative paths start from. */
  cwd: string;
  child(folder: Place, name: string): Place | undefined;
  parent(place: Place): Place;
  kind(place: Place): 'file' | 'dir' | 'symlink';
  linkTarget(link: Place): string;
  /** Rewrites a path or a link's target with `/` and `..` as they are here. Empty if it names nothing. */
  parse?(text: string, from: string): string;
  /** The name on the disk that `name` opens, where names have several spellings. */
  stored?(folder: Place, name: string): string;
  limits?: Limits;
}

export interface Limits {
  links: number;
  pathBytes: number;
  isNameTooLong(name: string): boolean;
}

/** One move of a walk. `at` is the path that it arrives at or, for a link, the link's own. */
export interface Hop {
  move: 'start' | 'enter' | 'stay' | 'up' | 'link' | 'missing';
  /** As it was written, which may not be how `at` ends. */
  name: string;
  at: string;
  target?: string;
  /** How many links are being expanded around this move. */
  depth: number;
}

export interface Landing<Place> {
  /** The folder that holds the last name. */
  folder: Place;
  /** The last name; `.`, `..` and (for the root) `/` are not real names. */
  name: string;
  /** That name as it was written. */
  written: string;
  /** What is there; undefined when the last name does not exist. */
  place: Place | undefined;
  resolved: string;
  /** The path ended in a slash, so only a folder will do. */
  wantsFolder: boolean;
}

export type WalkError = 'EISDIR' | 'ELOOP' | 'ENAMETOOLONG' | 'ENOENT' | 'ENOTDIR';

export interface WalkOptions {
  /**
   * What happens to a link in last place: `follow` it; `stay` on it unless a slash follows, as
   * lstat does; treat it as a `name` in its folder, as unlink does; or follow it to `create` a file.
   */
  last: 'follow' | 'stay' | 'name' | 'create';
  /** Walk on through missing folders, as if they had just been made. */
  imagineFolders?: boolean;
  onHop?: (hop: Hop) => void;
}

const encoder = new TextEncoder();

export function isLongerThan(text: string, bytes: number): boolean {
  return text.length * 3 > bytes && encoder.encode(text).length > bytes;
}

const LINUX: Limits = {
  links: 40,
  pathBytes: 4095,
  isNameTooLong: (name) => isLongerThan(name, 255),
};

/** Resolves a path one name at a time, as a kernel does. */
export function walk<Place>(
  tree: Tree<Place>,
  asked: string,
  { last, imagineFolders, onHop }: WalkOptions,
): Landing<Place> | WalkError {
  const { limits = LINUX, parse = (text) => text } = tree;
  const path = parse(asked, tree.cwd);
  if (path === '') return 'ENOENT';
  if (isLongerThan(path, limits.pathBytes)) return 'ENAMETOOLONG';
  const pending: { name: string; depth: number }[] = [];
  let folder = tree.root;
  let at = '/';
  let imagined = 0;
  let links = 0;
  let wantsFolder = path.endsWith('/');
  let lastName = '/';

  const expand = (text: string, depth: number): void => {
    const names = text.split('/');
    for (let index = names.length - 1; index >= 0; index--) {
      if (names[index]) pending.push({ name: names[index]!, depth });
    }
    if (!text.startsWith('/')) return;
    [folder, at, lastName] = [tree.root, '/', '/'];
    onHop?.({ move: 'start', name: '/', at, depth });
  };

  if (!path.startsWith('/')) {
    for (const name of tree.cwd.split('/').filter(Boolean)) {
      const inner = tree.child(folder, name);
      if (inner === undefined || tree.kind(inner) !== 'dir') return 'ENOENT';
      folder = inner;
    }
    at = tree.cwd;
    onHop?.({ move: 'start', name: at, at, depth: 0 });
  }
  expand(path, 0);

  for (let next = pending.pop(); next; next = pending.pop()) {
    const { name: written, depth } = next;
    const isLast = pending.length === 0;
    lastName = written;
    if (written === '.' || written === '..') {
      if (written === '..') {
        at = parentPath(at);
        if (imagined > 0) imagined--;
        else folder = tree.parent(folder);
      }
      onHop?.({ move: written === '.' ? 'stay' : 'up', name: written, at, depth });
      continue;
    }
    if (isLast && last === 'create' && wantsFolder) return 'EISDIR';
    if (limits.isNameTooLong(written)) return 'ENAMETOOLONG';
    const name = (imagined === 0 && tree.stored?.(folder, written)) || written;
    const place = imagined > 0 ? undefined : tree.child(folder, name);
    const resolved = childPath(at, name);
    const kind = place === undefined ? undefined : tree.kind(place);
    const follows = !isLast || (last === 'stay' ? wantsFolder : last !== 'name');
    if (kind === 'symlink' && follows) {
      const target = tree.linkTarget(place!);
      onHop?.({ move: 'link', name: written, at: resolved, target, depth });
      if (++links > limits.links) return 'ELOOP';
      const onward = parse(target, at);
      if (onward === '') return 'ENOENT';
      if (isLast && onward.endsWith('/')) wantsFolder = true;
      expand(onward, depth + 1);
      continue;
    }
    onHop?.({ move: kind ? 'enter' : 'missing', name: written, at: resolved, depth });
    if (isLast) return { folder, name, written, place, resolved, wantsFolder };
    if (kind === 'file') return 'ENOTDIR';
    if (place !== undefined) folder = place;
    else if (imagineFolders && depth === 0) imagined++;
    else return 'ENOENT';
    at = resolved;
  }
  return { folder, name: lastName, written: lastName, place: folder, resolved: at, wantsFolder };
}
