/** Lets recipes that were written for Linux run on macOS and Windows. */
import type { Random } from '../../core/random.ts';
import type { DiskImage } from '../../disk/entries.ts';
import { parentPath } from '../../disk/paths.ts';
import { spellingOf, type Platform } from '../../disk/platform.ts';
import { isLegal, volumeOf } from '../../disk/windows.ts';
import type { Sketch } from '../cases.ts';

/** Without the names that this system forbids, or takes for an earlier one. Each folder must be listed. */
export function heldBy(platform: Platform, disk: DiskImage): DiskImage {
  const { fold } = spellingOf(platform);
  const first = new Map<string, string>();
  for (const path of Object.keys(disk)) if (!first.has(fold(path))) first.set(fold(path), path);
  const isHeld = (path: string): boolean =>
    path === '/' || ((first.get(fold(path)) ?? path) === path && isHeld(parentPath(path)));
  const isAllowed = (path: string): boolean => {
    const below = path.slice(volumeOf(path).length);
    return platform !== 'windows' || (isLegal(below) && !below.includes(':'));
  };
  return Object.fromEntries(
    Object.entries(disk).filter(([path]) => isHeld(path) && isAllowed(path)),
  );
}

/** Other programs than Node take these names for devices, or drop their last marks. */
const RISKY_NAME = /(^|[\\/])(con|[^\\/]*[^\\/.][. ]+|\.{3,}|\.+ +)([\\/]|$)/;

export function askedOnWindows(sketch: Sketch, random: Random): Sketch {
  const whole = sketch.path.replace(/^\/(?!\/)/, 'C:/');
  const isPlain = !/\\|^[^/]*:|^\/\//.test(sketch.path);
  const path = isPlain && random.chance(0.5) ? whole.replaceAll('/', '\\') : whole;
  return { ...sketch, path, ...(RISKY_NAME.test(path) && { ambiguous: true }) };
}
