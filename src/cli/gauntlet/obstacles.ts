/** Why a case cannot be moved into a real folder and still be the same case. */
import { posix } from 'node:path';
import { ROOT } from '../../disk/entries.ts';
import { parentPath } from '../../disk/paths.ts';
import { tracePath } from '../../disk/trace.ts';
import { volumeOf } from '../../disk/windows.ts';
import type { Sketch } from '../../gauntlet/cases.ts';
import type { Ground } from '../../gauntlet/ground.ts';
import { mayClimbOut } from './containment.ts';
import type { DiskTraits } from './disk-traits.ts';

const NEEDS_TOP = 'it needs the very top of a disk';

/** At the top of a disk `..` stays put, which it does not in a folder. Either reading of the dots counts. */
function passesTheTop({ disk }: Ground, path: string, from = ROOT): boolean {
  if (!path.includes('..')) return false;
  const plain =
    disk.platform === 'windows'
      ? path.replaceAll('\\', '/').replace(/^(\/\/[?.]\/)?c:/i, '')
      : path;
  const whole = plain.startsWith('/') ? plain : `${from}/${plain}`;
  if (posix.normalize(`.${whole}/`).startsWith('../')) return true;
  const { hops } = tracePath(disk.tree, disk.native(whole), 'write');
  return hops.some(({ move }, index) => move === 'up' && hops[index - 1]!.at === '/');
}

const quirkIn = ({ quirks }: DiskTraits, texts: string[]): string | undefined =>
  quirks.find(({ paths }) => texts.some((text) => paths.test(text)))?.reason;

/** What rules out every request on this ground. */
export function obstacleOn(ground: Ground, traits: DiskTraits): string | undefined {
  const { world, policy } = ground;
  const links = Object.entries(world.disk).flatMap(([place, entry]) =>
    typeof entry === 'object' && 'symlink' in entry
      ? [{ path: entry.symlink, from: parentPath(place) }]
      : [],
  );
  const pointers = [...links, ...world.policy.map(({ path }) => ({ path, from: ROOT }))];
  const paths = [...Object.keys(world.disk), ...pointers.map(({ path }) => path)];
  if (world.platform === 'windows' && paths.some(volumeOf)) return 'it needs another drive or a share';
  if (policy.rules.some(({ path }) => path === '/')) return NEEDS_TOP;
  if (pointers.some(({ path, from }) => mayClimbOut(path) || passesTheTop(ground, path, from)))
    return NEEDS_TOP;
  if (links.length > 0 && !traits.hasLinks)
    return world.platform === 'windows'
      ? 'links cannot be made here (Windows needs Developer Mode)'
      : 'this disk cannot hold links';
}

/** What rules out one request. */
export function obstacleTo(ground: Ground, sketch: Sketch, traits: DiskTraits): string | undefined {
  if (sketch.needsTop || passesTheTop(ground, sketch.path)) return NEEDS_TOP;
  return quirkIn(traits, [sketch.path]);
}
