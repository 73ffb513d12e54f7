import fs from 'node:fs';
import { readText } from './text-file.ts';

/** The page's disk has no pipes, so for one call every file says that it is one. */
export default function (place: string) {
  const answers = { isFile: false, isFIFO: true };
  for (const [name, answer] of Object.entries(answers))
    Object.defineProperty(fs.Stats.prototype, name, { value: () => answer, configurable: true });
  try {
    readText(place, 'pipe');
    return 'It was read.';
  } catch {
    return 'An error.';
  } finally {
    for (const name of Object.keys(answers)) Reflect.deleteProperty(fs.Stats.prototype, name);
  }
}
