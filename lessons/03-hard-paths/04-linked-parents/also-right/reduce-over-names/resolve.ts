import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';

function realIfPresent(place: string): string {
  try {
    fs.accessSync(place, fs.constants.F_OK);
  } catch {
    return place;
  }
  return fs.realpathSync.native(place);
}

export function resolvePath(asked: string): string {
  const absolute = path.resolve(ROOT, asked);
  return absolute
    .split(path.sep)
    .reduce((here, name) => realIfPresent(path.join(here, name)), path.parse(absolute).root);
}

export function isInside(folder: string, place: string): boolean {
  return path.join(place, path.sep).startsWith(path.join(folder, path.sep));
}
