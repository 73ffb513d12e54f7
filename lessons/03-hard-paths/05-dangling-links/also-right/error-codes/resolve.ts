import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { ROOT } from './config.ts';

/** The call's result, or undefined when it fails with one of these codes. */
function unless(codes: string[], call: () => string): string | undefined {
  try {
    return call();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

export function resolvePath(asked: string): string {
  const absolute = resolve(ROOT, asked);
  const real = unless(['ENOENT'], () => realpathSync(absolute));
  if (real) return real;
  const parent = resolvePath(dirname(absolute));
  const place = join(parent, basename(absolute));
  const target = unless(['ENOENT', 'EINVAL'], () => readlinkSync(place));
  return target ? resolvePath(resolve(parent, target)) : place;
}

export function isInside(folder: string, place: string): boolean {
  return join(place, sep).startsWith(join(folder, sep));
}
