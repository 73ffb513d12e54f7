// Your own check goes here, unchanged. This one never looks at the disk.
import path from 'node:path';

export const VIRTUAL_ROOT = '/memories';

/** Where a path under /memories lies in the folder that stores them. */
export function toRealPath(store: string, asked: string): string {
  if (!`${asked}/`.startsWith(`${VIRTUAL_ROOT}/`))
    throw new Error(`Paths start with ${VIRTUAL_ROOT}: ${asked}`);
  const place = path.join(store, asked.slice(VIRTUAL_ROOT.length));
  if (!path.join(place, path.sep).startsWith(path.join(store, path.sep)))
    throw new Error(`That leaves ${VIRTUAL_ROOT}: ${asked}`);
  return place;
}
