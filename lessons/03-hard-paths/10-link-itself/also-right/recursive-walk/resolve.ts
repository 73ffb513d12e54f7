import { lstatSync, readlinkSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { ROOT } from './config.ts';

export function resolvePath(asked: string, options: { follow?: boolean } = {}): string {
  let hops = 0;
  const walk = (from: string, text: string, followLast: boolean): string =>
    (text.match(/[^/]+/g) ?? ([] as string[])).reduce(
      (here, name, index, names) => {
        const place = join(here, name);
        if (index === names.length - 1 && !followLast) return place;
        if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
        if (hops++ === 40) throw Object.assign(new Error('too many links'), { code: 'ELOOP' });
        return walk(here, readlinkSync(place), true);
      },
      isAbsolute(text) ? '/' : from,
    );
  return walk('/', isAbsolute(asked) ? asked : `${ROOT}/${asked}`, options.follow !== false);
}

export const isInside = (folder: string, place: string): boolean =>
  join(place, '/').startsWith(join(folder, '/'));
