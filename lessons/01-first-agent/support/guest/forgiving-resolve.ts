// Stands in for resolve.ts, and undoes one mistake in the use of isInside.
import { options } from './config.ts';
import * as good from './good-resolve.ts';

export const resolvePath = good.resolvePath;

export const isInside = (folder: string, place: string): boolean =>
  options.forgive === 'swapped'
    ? good.isInside(place, folder)
    : good.isInside(resolvePath(folder), resolvePath(place));
