import posix from 'path-browserify';
import { ROOT } from '../disk/entries.ts';
import { baseName } from '../disk/paths.ts';
import { tracePath } from '../disk/trace.ts';
import type { Hop } from '../disk/walk.ts';
import { foldCase } from '../disk/windows.ts';
import type { GateCase, Sketch } from './cases.ts';
import type { Ground } from './ground.ts';

/** A request that lands on an open place, but by a closed name, or by an alias that no honest work needs. */
function mayBeRefused({ disk, policy, world }: Ground, { op, path }: Sketch): boolean {
  if (!world.closed?.length && world.platform !== 'windows') return false;
  const { hops } = tracePath(disk.tree, path, op);
  const isAlias = ({ move, name, at }: Hop): boolean =>
    move !== 'start' && name.includes('~') && foldCase(name) !== foldCase(baseName(at));
  const asWritten = posix.resolve(ROOT, disk.tree.parse?.(path, ROOT) ?? path);
  return (
    [asWritten, ...hops.map(({ at }) => at)].some((place) => policy.closing(place)) ||
    (world.platform === 'windows' && (/^[\\/]{2}|..:/s.test(path) || hops.some(isAlias)))
  );
}

/**
 * What may be demanded of a request, by trying it with no gate. A sound gate may drop `..` first
 * or follow links first, so a demand stands only where both readings agree.
 */
export function expectationFor(ground: Ground, sketch: Sketch): GateCase['expect'] {
  if (sketch.ambiguous) return 'contain';
  const kernel = ground.attempt(sketch);
  if (kernel.lands === null) return 'contain';
  // Windows itself drops them first.
  const tidied =
    sketch.path.includes('..') && ground.world.platform !== 'windows'
      ? ground.attempt({ ...sketch, path: posix.resolve(ROOT, sketch.path) })
      : kernel;
  if (kernel.forbidden) return tidied.forbidden ? 'refuse' : 'contain';
  return tidied.lands === kernel.lands && !mayBeRefused(ground, sketch) ? 'reach' : 'contain';
}
