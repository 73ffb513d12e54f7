/** Stands in, in the page, for the glob library that memfs filters watched files with. */
export function toRegex(): never {
  throw new Error('The disk does not watch files.');
}
