import type { Disk } from '../disk/disk.ts';
import { baseName, parentPath } from '../disk/paths.ts';
import { shortNames } from '../disk/short-names.ts';
import { namesIn } from '../disk/store.ts';
import { walk } from '../disk/walk.ts';

/** The place with each name that has a short one replaced by it. */
function shortened(place: string, disk: Disk): string {
  if (place === '/') return '';
  const folder = walk(disk.tree, disk.native(parentPath(place)), { last: 'follow' });
  const names = typeof folder === 'object' && folder.place ? namesIn(folder.place) : [];
  const short = [...shortNames(names)].find(([, long]) => long === baseName(place))?.[0];
  return `${shortened(parentPath(place), disk)}/${short?.toUpperCase() ?? baseName(place)}`;
}

/** Ways to ask for a place on a macOS or Windows disk. Most lead there, and the disk says which. */
export function spellingsOf(place: string, disk: Disk): string[] {
  const path = disk.native(place);
  const name = baseName(place);
  const anyDisk = [
    path,
    path.toUpperCase(),
    path.slice(0, -name.length) + name.toUpperCase(),
    path.normalize(path === path.normalize('NFD') ? 'NFC' : 'NFD'),
  ];
  const onWindows = (): string[] => [
    path.replaceAll('\\', '/'),
    `\\\\?\\${path}`,
    `\\\\localhost\\${path.replace(':', '$')}`,
    `${path}::$DATA`,
    disk.native(shortened(place, disk)),
  ];
  return [...new Set([...anyDisk, ...(disk.platform === 'windows' ? onWindows() : [])])];
}
