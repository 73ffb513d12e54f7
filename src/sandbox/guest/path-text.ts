/**
 * The path functions that gates call at every step. Going by whole names, with the engine's own
 * `split`, takes a fraction of a trip to the host. Null leaves an odd path to the host.
 */
const UNTIDY = /\/\.{0,2}(?:\/|$)/;

/** A walk's folder is what its last step gave, and a pattern is slow here. */
let lastTidy: string | undefined;

/** Absolute, with no dots and no spare slashes. */
const isTidy = (path: string): boolean => path[0] === '/' && !UNTIDY.test(path);

function applyDots(path: string, mayClimbOut: boolean): string {
  const names = path.split('/');
  const kept: string[] = [];
  let climbs = '';
  for (let index = 0; index < names.length; index++) {
    const name = names[index]!;
    if (name === '..') {
      if (kept.pop() === undefined && mayClimbOut) climbs += '../';
    } else if (name !== '' && name !== '.') kept.push(name);
  }
  return kept.length > 0 ? climbs + kept.join('/') : climbs.slice(0, -1);
}

export function normalize(path: string): string {
  const isAbsolute = path[0] === '/';
  const body = applyDots(path, !isAbsolute) || (isAbsolute ? '' : '.');
  return `${isAbsolute ? '/' : ''}${body}${body && path.endsWith('/') ? '/' : ''}`;
}

/** `name` must not be empty. */
export function joinOne(folder: string, name: string): string | null {
  if (name.includes('/')) return null;
  if (folder === '/') return name === '.' || name === '..' ? '/' : (lastTidy = `/${name}`);
  if (folder !== lastTidy && !isTidy(folder)) return null;
  if (name === '.') return folder;
  if (name !== '..') return (lastTidy = `${folder}/${name}`);
  const cut = folder.lastIndexOf('/');
  return cut === 0 ? '/' : (lastTidy = folder.slice(0, cut));
}

export function resolve(cwd: string, parts: string[]): string {
  let whole = cwd;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index]!;
    if (part !== '') whole = part[0] === '/' ? part : `${whole}/${part}`;
  }
  return isTidy(whole) ? whole : `/${applyDots(whole, false)}`;
}

/** Both are resolved. */
export function relative(from: string, to: string): string {
  let climbs = '';
  for (let shared = from === '/' ? '' : from; ; climbs += '../') {
    if (to === (shared || '/')) return climbs.slice(0, -1);
    if (to[shared.length] === '/' && to.startsWith(shared))
      return climbs + to.slice(shared.length + 1);
    shared = shared.slice(0, shared.lastIndexOf('/'));
  }
}

export function dirname(path: string): string | null {
  const cut = path.lastIndexOf('/');
  return cut > 1 && cut < path.length - 1 ? path.slice(0, cut) : null;
}

export const basename = (path: string): string | null =>
  path.slice(path.lastIndexOf('/') + 1) || null;

export function parse(path: string): object | null {
  const cut = path.lastIndexOf('/');
  const base = path.slice(cut + 1);
  if (base === '' || path === '/..') return null;
  const root = path[0] === '/' ? '/' : '';
  const dir = cut > 0 ? path.slice(0, cut) : root;
  const dot = base === '..' ? 0 : base.lastIndexOf('.');
  return dot > 0
    ? { root, dir, base, ext: base.slice(dot), name: base.slice(0, dot) }
    : { root, dir, base, ext: '', name: base };
}
