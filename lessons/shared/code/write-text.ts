import fs from 'node:fs';
import path from 'node:path';

/** Creates or replaces a file, and its folders. Errors call it `name`. */
export function writeText(place: string, name: string, text: string): void {
  // Look before opening: a named pipe would wait for ever.
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (stats && !stats.isFile() && !stats.isDirectory())
    throw new Error(`${name} is not a regular file.`);
  fs.mkdirSync(path.dirname(place), { recursive: true });
  fs.writeFileSync(place, text);
}
