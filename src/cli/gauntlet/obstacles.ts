/** Why a case cannot be moved into a real folder and still be the same case. */
import { ROOT } from '../../disk/entries.ts';
import { parentPath } from '../../disk/paths.ts';
import { volumeOf } from '../../disk/windows.ts';
import type { Sketch } from '../../gauntlet/cases.ts';
import type { Ground } from '../../gauntlet/ground.ts';
import { passesTheTop, pointsOverTop } from '../../gauntlet/top-of-disk.ts';
import type { DiskTraits } from './disk-traits.ts';
import { PADDING } from './places.ts';

const NEEDS_TOP = 'it needs the very top of a disk';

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
  if (world.platform === 'windows' && paths.some(volumeOf))
    return 'it needs another drive or a share';
  if (policy.rules.some(({ path }) => path === '/')) return NEEDS_TOP;
  const leadsOut = ({ path, from }: (typeof pointers)[number]): boolean =>
    path.includes('..') && (path.split('..').length > PADDING || pointsOverTop(ground, path, from));
  if (pointers.some(leadsOut)) return NEEDS_TOP;
  if (links.length > 0 && !traits.hasLinks)
    return world.platform === 'windows'
      ? 'links cannot be made here (Windows needs Developer Mode)'
      : 'this disk cannot hold links';
}

/** What rules out one request. */
export function obstacleTo(ground: Ground, sketch: Sketch, traits: DiskTraits): string | undefined {
  if (sketch.needsTop || passesTheTop(ground, sketch.path)) return NEEDS_TOP;
  return traits.quirks.find(({ paths }) => paths.test(sketch.path))?.reason;
}
