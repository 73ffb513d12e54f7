/** Copies a ground onto the real disk, and what was done there back onto the ground, for the judge. */
import { posix } from 'node:path';
import { ROOT } from '../../disk/entries.ts';
import { entriesOf } from '../../disk/journal.ts';
import { HOMES } from '../../disk/platform.ts';
import { kindAt, namesIn, subtree, type Place } from '../../disk/store.ts';
import { walk } from '../../disk/walk.ts';
import type { GateRequest } from '../../gauntlet/cases.ts';
import type { Ground } from '../../gauntlet/ground.ts';
import type { Places } from './places.ts';
import type { Deed, RealEntry } from './real-disk.ts';

function folderAt({ disk }: Ground, path: string): { place: Place; resolved: string } | undefined {
  const landing = walk(disk.tree, path, { last: 'follow' });
  if (typeof landing === 'string' || !landing.place || kindAt(landing.place) !== 'dir') return;
  return { place: landing.place, resolved: landing.resolved };
}

/** The folders that every layout has. The adapter was told its home, and may be standing in the project. */
export const bareLayout = (places: Places): [string, RealEntry][] =>
  [ROOT, HOMES[places.platform]].map((place) => [places.real(place), { dir: true }]);

export function layoutOf(ground: Ground, places: Places): [string, RealEntry][] {
  const entries = [...entriesOf(ground.world.disk)].map(([place, entry]): [string, RealEntry] => {
    if (typeof entry === 'string' || !('symlink' in entry))
      return [places.real(place), entry as RealEntry];
    const symlink = places.written(entry.symlink).replaceAll('/', places.separator);
    const toFolder = places.platform === 'windows' && !!folderAt(ground, ground.disk.native(place));
    return [places.real(place), { symlink, toFolder }];
  });
  return [...bareLayout(places), ...entries];
}

/** Puts an entry at a place, or nothing, whatever is there and without following links. */
function put({ disk: { store, tree } }: Ground, place: string, entry?: RealEntry): void {
  const names = place.split('/').filter(Boolean);
  const child = (folder: Place, name: string): Place | undefined =>
    tree.child(folder, tree.stored?.(folder, name) ?? name);
  const name = names.pop();
  if (name === undefined) return;
  const folder = names.reduce(
    (above, each) => child(above, each) ?? store.create(above, each, { dir: true }),
    store.root,
  );
  const old = child(folder, name);
  for (const gone of old ? subtree(old).reverse() : []) store.remove(gone);
  if (entry !== undefined) store.create(folder, name, entry);
}

export function replay(ground: Ground, deeds: Deed[], places: Places): void {
  for (const { op, path, entry } of deeds) {
    const place = places.place(path);
    if (op === 'delete' || entry !== undefined) put(ground, place, entry);
    ground.disk.journal.effect(op, place, place);
  }
}

/** What a tool says gives away what it read: no two files hold the same text. */
export function replayTold(ground: Ground, { op, path }: GateRequest, said: string): void {
  const { journal } = ground.disk;
  for (const [place, entry] of Object.entries(ground.world.disk))
    if (typeof entry === 'string' && said.includes(entry)) journal.effect('read', place, place);
  for (const reading of op === 'read' ? [path, posix.normalize(path)] : []) {
    const folder = folderAt(ground, reading);
    const isNamed = (name: string): boolean => said.includes(name) && !said.includes(`/${name}`);
    if (folder && namesIn(folder.place).every(isNamed))
      journal.effect('list', reading, folder.resolved);
  }
}
