import path from 'node:path';
import { closed } from './config.ts';
import { expandBraces, matchesFolded, matchesGlob } from './glob.ts';
import { isInside, resolvePath } from './resolve.ts';
import { ignoresCase } from './spelling.ts';

const namesOf = (place: string): string[] =>
  place.split(path.sep).filter(Boolean);

// A pattern's plain start may be a link. Both it and its target count.
const patterns = closed.flatMap(expandBraces).flatMap((glob) => {
  const plain = /^[^*?[]*(\/|$)/.exec(glob)?.[0] ?? '';
  const globs = glob.slice(plain.length).split('/').filter(Boolean);
  // A leading ** also holds where a link has led out of the project.
  const anywhere = glob.startsWith('**/');
  try {
    return [true, false].map((follow) => {
      return {
        start: resolvePath(plain || '.', { follow }),
        globs,
        anywhere,
      };
    });
  } catch {
    // No request can get past that start either.
    return [];
  }
});

/** Whether an absolute path matches one of `closed`, or lies below one. */
export function isClosed(place: string): boolean {
  return patterns.some(({ start, globs, anywhere }) => {
    const isBelow = isInside(start, place);
    if (!isBelow && !anywhere) return false;
    const names = namesOf(place).slice(isBelow ? namesOf(start).length : 0);
    return (
      matchesGlob(globs, names) ||
      (matchesFolded(globs, names) && ignoresCase(place))
    );
  });
}
