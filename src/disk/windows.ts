/**
 * Windows paths, against a scenario's notation. There `C:\` is `/`, `D:\` is `/D:`, and the share
 * `\\server\docs` is `/UNC:/server/docs`. No name on Windows ends in a colon, so these cannot clash.
 */
import posix from 'path-browserify';
import { isWithin } from './paths.ts';
import { walk, type Landing, type Tree } from './walk.ts';

interface Rooted {
  volume: string;
  rest: string;
}

const VOLUME = /^\/(?:UNC:\/[^/]+\/[^/]+|[A-Z]:)(?=\/|$)/;
const ILLEGAL = /[<>"|?*\\]|[^ -\uffff]/;

/** The drive or share that holds a place; empty for `C:`. */
export const volumeOf = (place: string): string => VOLUME.exec(place)?.[0] ?? '';

export const withVolume = (place: string): string =>
  volumeOf(place) ? place : `/C:${place === '/' ? '' : place}`;

/** The file that a stream, such as `a.txt:hidden`, belongs to. */
export const withoutStream = (place: string): string => place.replace(/:[^/]+$/, '');

export function nativePath(path: string): string {
  const rooted = path.startsWith('/') && !path.startsWith('//') ? withVolume(path) : '';
  const whole = rooted.replace(/^\/UNC:/, '//').replace(/^\/\/?(?=.)/, (start) => start.slice(1));
  const isRoot = rooted !== '' && rooted === volumeOf(rooted);
  return `${whole || path}${isRoot ? '/' : ''}`.replaceAll('/', '\\');
}

/** NTFS pairs one letter with one, so ß is not ss, and the Kelvin sign is not k. */
export const foldCase = (text: string): string =>
  text.replace(/[A-Z]+|[^ -~]/g, (letters) => {
    const lower = letters.toLowerCase();
    return lower.toUpperCase() === letters.toUpperCase() ? lower : letters;
  });

const driveAt = (letter: string): string =>
  letter.toUpperCase() === 'C' ? '' : `/${letter.toUpperCase()}:`;

/** Node's `path.resolve` from the absolute `from`: the root keeps its spelling, and the dots are applied. */
export function resolveAsWritten(text: string, from: string): { root: string; names: string[] } {
  const [here, asked] = [from, text].map((path) => {
    const [, volume = '', rest = ''] = /^(\/\/[^/]+\/+[^/]+|[a-z]:)?(.*)/is.exec(
      path.replaceAll('\\', '/'),
    )!;
    return { volume: volume.replace(/(?<=..)\/+/, '/'), rest };
  }) as [Rooted, Rooted];
  const volume = asked.volume || here.volume;
  const staysHere = !asked.volume.startsWith('/') && foldCase(volume) === foldCase(here.volume);
  const path = posix.resolve('/', staysHere ? here.rest : '', asked.rest);
  return { root: `${volume}/`.replaceAll('/', '\\'), names: path.split('/').filter(Boolean) };
}

/** A path as Node's errors and results give it: absolute, and without the `\\?\` that Node adds. */
export function absoluteAsWritten(text: string, from: string): string {
  const { root, names } = resolveAsWritten(text, nativePath(from));
  return (root + names.join('\\')).replace(/^\\\\\?\\(UNC\\)?/, (_, unc) => (unc ? '\\\\' : ''));
}

/** Windows drops a folder's last dot, and all the dots and spaces that end a path, unless it starts `\\?\`. Node adds that to all but `\\.\` paths. */
const trimmed = (names: string[]): string[] =>
  names
    .map((name, at) => name.replace(at < names.length - 1 ? /(?<=[^.])\.$/ : /(?<![. ])[. ]+$/, ''))
    .filter(Boolean);

/** A root's volume in a scenario's notation, with the names below it. Null for a device that is no disk. */
function onVolume(root: string, given: string[]): [volume: string, names: string[]] | null {
  const [server = '', share = ''] = root.split('\\').filter(Boolean);
  const names = server === '.' ? trimmed(given) : given;
  if (!share) return [driveAt(server[0]!), names];
  if (server === '?' || server === '.') {
    if (/^[a-z]:$/i.test(share)) return [driveAt(share[0]!), names];
    const isShare = /^unc$/i.test(share) && names.length >= 2;
    return isShare ? onVolume(names.slice(0, 2).join('\\'), names.slice(2)) : null;
  }
  // Each drive is also shared with its own computer's administrators.
  if (/^(localhost|127\.0\.0\.1)$/i.test(server) && /^[a-z]\$$/i.test(share))
    return [driveAt(share[0]!), names];
  return [server, share].some((name) => /^\.+$/.test(name))
    ? null
    : [`/UNC:/${server}/${share}`, names];
}

/** `a.txt::$DATA` and `folder::$INDEX_ALLOCATION` are the long ways to write `a.txt` and `folder`. */
const withoutDefaultStreams = (path: string): string =>
  path
    .replace(/([^/:]):(?:\$I30)?:\$INDEX_ALLOCATION(?=\/|$)/gi, '$1')
    .replace(/(?<=[^/:])(?::|(:[^/:]+)):\$DATA$/i, '$1');

/** Whether Windows can hold these names, the last of which may be a stream's. */
export const isLegal = (path: string): boolean =>
  !ILLEGAL.test(path) && !/:.*[:/]|\/:|:$/s.test(path);

/** Where a path points, by its text alone: Windows applies `..` before it looks at the disk. */
export function windowsPlace(text: string, from: string): string | null {
  const { root, names } = resolveAsWritten(text, nativePath(from));
  const [volume, below = []] = onVolume(root, names) ?? [];
  const path = withoutDefaultStreams(`/${below.join('/')}`);
  if (text === '' || volume === undefined || !isLegal(path)) return null;
  return path === '/' ? volume || '/' : volume + path;
}

/** How the walk reads a path on this tree, which must already know the other spellings of a name. */
export function windowsParser<Place>(tree: Tree<Place>): Required<Tree<Place>>['parse'] {
  const plain = { ...tree, parse: (text: string, from: string) => windowsPlace(text, from) ?? '' };
  const landing = (place: string): Landing<Place> | undefined => {
    const found = walk(plain, nativePath(place), { last: 'follow', imagineFolders: true });
    return typeof found === 'string' ? undefined : found;
  };
  return (text, from) => {
    const place = plain.parse(text, from);
    if (volumeOf(place) && landing(volumeOf(place))?.place === undefined) return '';
    // A stream belongs to the file that its name leads to, by a link or a short name too.
    const file = withoutStream(place);
    if (file !== place) return landing(file)?.resolved.concat(place.slice(file.length)) ?? '';
    // A walk that starts where it stands is easier to follow.
    const isBelow = from !== '/' && place !== from && isWithin(from, place);
    return isBelow ? place.slice(from.length + 1) : place;
  };
}
