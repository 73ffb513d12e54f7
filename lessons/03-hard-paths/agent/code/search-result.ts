import path from 'node:path';
import { LEFT_OUT } from './bounded.ts';
import { resolvePath } from './resolve.ts';

const MAX_NAMED = 5;

/** Sorted paths from the project, with `/` between names on any system. */
function shown(places: string[]): string[] {
  const project = resolvePath('.');
  return places
    .map((place) => path.relative(project, place).replaceAll(path.sep, '/'))
    .sort();
}

/** `skipped` is the open folders that the system would not let us list. */
export function searchResult(found: string[], skipped: string[]): string {
  const matches = shown(found).join('\n') || 'No matches.';
  if (skipped.length === 0) return matches;
  const names = shown(skipped).slice(0, MAX_NAMED).join(', ');
  // It comes first, so that it is still there when a long result is cut.
  return `${LEFT_OUT}${skipped.length} unreadable folder(s), such as ${names}.]\n${matches}`;
}
