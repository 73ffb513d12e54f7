import fs from 'node:fs';
import path from 'node:path';
import { fileOf } from '../../disk/contents.ts';
import type { DiskImage } from '../../disk/entries.ts';
import { root, shown, testBase } from './project.ts';

const NOT_DATA =
  /^(node_modules|runtime|\.git.*|.*\.ts|(package(-lock)?|tsconfig|scenario|notes)\.json|README\.md|run_log\.jsonl)$/;

/** The project's data in a scenario's notation, without its code. */
export function readDisk(folder = testBase ?? root): DiskImage {
  const image: DiskImage = {};
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (!testBase && folder === root && NOT_DATA.test(entry.name)) continue;
    const place = path.join(folder, entry.name);
    if (entry.isSymbolicLink()) image[shown(place)] = { symlink: shown(fs.readlinkSync(place)) };
    else if (entry.isFile()) image[shown(place)] = fileOf(fs.readFileSync(place));
    else if (entry.isDirectory() && entry.name !== 'node_modules')
      Object.assign(image, readDisk(place));
  }
  return Object.keys(image).length > 0 ? image : { [shown(folder)]: { dir: true } };
}
