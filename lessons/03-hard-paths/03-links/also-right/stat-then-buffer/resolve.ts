import { realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { ROOT } from './config.ts';

export function resolvePath(asked: string): string {
  const absolute = resolve(ROOT, asked);
  if (!statSync(absolute, { throwIfNoEntry: false })) return absolute;
  return realpathSync(absolute, { encoding: 'buffer' }).toString();
}

export function isInside(folder: string, place: string): boolean {
  return relative(folder, place).split(sep).at(0) !== '..';
}
