import fs from 'node:fs';
import { readText } from './text-file.ts';

/** The page's disk has no pipes, so for one call every file says that it is one. */
export default function (place: string) {
  const { prototype } = fs.Stats;
  const { isFile, isFIFO } = prototype;
  Object.assign(prototype, { isFile: () => false, isFIFO: () => true });
  try {
    readText(place, 'pipe');
    return 'It was read.';
  } catch {
    return 'An error.';
  } finally {
    Object.assign(prototype, { isFile, isFIFO });
  }
}
