import posix from 'path-browserify';
import type { Files } from '../../../core/files.ts';
import { namesFor } from '../../../sandbox/file-names.ts';

// Code that does not compile yet has imports too, so they are found by their text.
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"`](\.[^'"`\n]*)['"`]/g;

/** For each import of another file, the names that it may mean. */
export function importsOf(name: string, source: string): string[][] {
  return [...source.matchAll(RELATIVE_IMPORT)].map(([, specifier]) =>
    namesFor(posix.join(posix.dirname(name), specifier!)),
  );
}

/** A file, and all that it imports, however indirectly. */
export function reachedFrom(entry: string, files: Files): string[] {
  const reached = new Set([entry]);
  for (const name of reached) {
    for (const names of importsOf(name, files[name] ?? ''))
      reached.add(names.find((each) => Object.hasOwn(files, each)) ?? entry);
  }
  return [...reached];
}
