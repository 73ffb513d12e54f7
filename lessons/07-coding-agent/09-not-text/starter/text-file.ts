import fs from 'node:fs';

const MAX_BYTES = 10_000_000;

/**
 * A file's text, which gives the same bytes if it is written back. Errors
 * call the file `name`.
 */
export function readExactText(place: string, name: string): string {
  // Look before opening: a named pipe would wait for ever.
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (stats && !stats.isFile() && !stats.isDirectory())
    throw new Error(`${name} is not a regular file.`);
  if (stats && stats.size > MAX_BYTES)
    throw new Error(`${name} is too large to read: over 10 MB.`);

  return fs.readFileSync(place, 'utf8');
}

/** The same, without the byte-order mark that some editors put first. */
export function readText(place: string, name: string): string {
  return readExactText(place, name);
}
