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

  const text = fs.readFileSync(place, 'utf8');
  if (text.includes('\0'))
    throw new Error(`${name} is binary or UTF-16, not UTF-8 text.`);
  // Bad bytes become U+FFFD, but a sound file may hold that too.
  if (
    text.includes('\uFFFD') &&
    !fs.readFileSync(place).equals(Buffer.from(text))
  )
    throw new Error(`${name} is not UTF-8 text.`);
  return text;
}

/** The same, without the byte-order mark that some editors put first. */
export function readText(place: string, name: string): string {
  return readExactText(place, name).replace(/^\uFEFF/, '');
}
