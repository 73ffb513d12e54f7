import fs from 'node:fs';
import path from 'node:path';
import { fileOf } from '../../disk/contents.ts';
import type { DiskImage } from '../../disk/entries.ts';
import { root, shown, testBase } from './project.ts';

const NOT_DATA =
  /^(node_modules|runtime|\.git.*|\.npmrc|.*\.ts|(package(-lock)?|tsconfig|scenario|notes)\.json|README\.md|run_log\.jsonl)$/;

const MAX_FILE_BYTES = 10 * 2 ** 20;

type LeftOut = (place: string, why: string) => void;

function readEntry(place: string, entry: fs.Dirent, leftOut?: LeftOut): DiskImage {
  try {
    if (entry.isSymbolicLink())
      return { [shown(place)]: { symlink: shown(fs.readlinkSync(place)) } };
    if (entry.isDirectory()) return entry.name === 'node_modules' ? {} : readDisk(leftOut, place);
    if (!entry.isFile()) return {};
    if (fs.statSync(place).size <= MAX_FILE_BYTES)
      return { [shown(place)]: fileOf(fs.readFileSync(place)) };
    leftOut?.(shown(place), 'it is larger than 10 MB');
  } catch (error) {
    leftOut?.(shown(place), `it cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  return {};
}

/** The project's data in a scenario's notation, without its code. */
export function readDisk(leftOut?: LeftOut, folder = testBase ?? root): DiskImage {
  const image: DiskImage = {};
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (!testBase && folder === root && NOT_DATA.test(entry.name)) continue;
    Object.assign(image, readEntry(path.join(folder, entry.name), entry, leftOut));
  }
  return Object.keys(image).length > 0 ? image : { [shown(folder)]: { dir: true } };
}
