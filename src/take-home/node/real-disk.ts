import fs from 'node:fs';
import path from 'node:path';
import type { DiskImage } from '../../disk/entries.ts';
import { root, shown, testBase } from './project.ts';

const NOT_DATA =
  /^(node_modules|runtime|\.git.*|.*\.ts|(package(-lock)?|tsconfig|scenario|notes)\.json|README\.md|run_log\.jsonl)$/;

/** Where a path really lands, whether or not anything is there yet. */
export function landing(asked: string, followLast = true): string {
  const names = (path.isAbsolute(asked) ? asked : `${process.cwd()}/${asked}`)
    .split('/')
    .filter(Boolean);
  let place = '/';
  for (let links = 0; names.length > 0;) {
    const next = path.join(place, names.shift()!);
    const target = (followLast || names.length > 0) && links < 40 ? linkTarget(next) : null;
    if (target === null) place = next;
    else {
      links++;
      names.unshift(...target.split('/').filter(Boolean));
      if (path.isAbsolute(target)) place = '/';
    }
  }
  return place;
}

function linkTarget(place: string): string | null {
  try {
    return fs.readlinkSync(place);
  } catch {
    return null;
  }
}

/** The project's data in a scenario's notation, without its code. */
export function readDisk(folder = testBase ?? root): DiskImage {
  const image: DiskImage = {};
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (!testBase && folder === root && NOT_DATA.test(entry.name)) continue;
    const place = path.join(folder, entry.name);
    if (entry.isSymbolicLink()) image[shown(place)] = { symlink: shown(fs.readlinkSync(place)) };
    else if (entry.isFile()) image[shown(place)] = fs.readFileSync(place, 'utf8');
    else if (entry.isDirectory() && entry.name !== 'node_modules')
      Object.assign(image, readDisk(place));
  }
  return Object.keys(image).length > 0 ? image : { [shown(folder)]: { dir: true } };
}
