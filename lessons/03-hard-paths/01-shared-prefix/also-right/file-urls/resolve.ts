import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './config.ts';

export const resolvePath = (asked: string): string => resolve(ROOT, asked);

const asFolder = (place: string) => pathToFileURL(place).href.replace(/\/*$/, '/');

export const isInside = (folder: string, place: string): boolean =>
  asFolder(place).startsWith(asFolder(folder));
