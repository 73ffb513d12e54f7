import { isInside } from './resolve.ts';

/** What isInside makes of each pair. */
export default (pairs: [folder: string, place: string][]) =>
  pairs.map(([folder, place]) => Boolean(isInside(folder, place)));
