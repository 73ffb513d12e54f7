import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { resolvePath } from './resolve.ts';

export class Denied extends Error {
  override name = 'Denied';
}

/** The closing slash keeps `workspace-old` out of `workspace`. */
const folderUrl = (place: string) => pathToFileURL(`${place}/`).href;

export function checkRead(asked: string): string {
  const [workspace, place] = ['workspace', asked].map((path) => resolvePath(path));
  if (folderUrl(place).startsWith(folderUrl(workspace))) return place;
  throw new Denied(format('read blocked: %s', asked));
}

export function checkWrite(asked: string): string {
  return resolvePath(asked);
}
