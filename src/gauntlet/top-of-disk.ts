/** Cases that mean something else once the whole disk is moved into a real folder. */
import posix from 'path-browserify';
import { ROOT } from '../disk/entries.ts';
import { parentPath } from '../disk/paths.ts';
import { tracePath } from '../disk/trace.ts';
import type { Hop } from '../disk/walk.ts';
import type { Ground } from './ground.ts';

/** A path from the top of the disk, with its dots left in. */
function whole({ disk }: Ground, path: string, from: string): string {
  const plain =
    disk.platform === 'windows'
      ? path.replaceAll('\\', '/').replace(/^(\/\/[?.]\/)?c:/i, '')
      : path;
  return plain.startsWith('/') ? plain : `${from}/${plain}`;
}

const hopsOf = ({ disk }: Ground, path: string): Hop[] =>
  tracePath(disk.tree, disk.native(path), 'write').hops;

/** At the top of a disk `..` stays put, which it does not in a folder. */
const walksOverTop = (hops: Hop[]): boolean =>
  hops.some(({ move }, index) => move === 'up' && hops[index - 1]!.at === '/');

const tidiesOverTop = (path: string): boolean => posix.normalize(`.${path}/`).startsWith('../');

/** Whether it passes the top when its dots, or those of a link on the way, are applied early or late. */
export function passesTheTop(ground: Ground, asked: string): boolean {
  const path = whole(ground, asked, ROOT);
  const walks = [...new Set([path, posix.normalize(path)])].map((each) => hopsOf(ground, each));
  const targets = walks
    .flat()
    .flatMap(({ at, target }) => (target ? whole(ground, target, parentPath(at)) : []));
  return walks.some(walksOverTop) || [path, ...targets].some(tidiesOverTop);
}

/** Of a link's target or a rule, which starts in the folder `from`. */
export const pointsOverTop = (ground: Ground, path: string, from: string): boolean =>
  walksOverTop(hopsOf(ground, whole(ground, path, from)));
