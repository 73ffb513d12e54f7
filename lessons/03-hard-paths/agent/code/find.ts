import fs from 'node:fs';
import path from 'node:path';
import { checkRead, Denied } from './gate.ts';
import { resolvePath } from './resolve.ts';

function mayRead(place: string): boolean {
  try {
    checkRead(place);
    return true;
  } catch (error) {
    if (error instanceof Denied) return false;
    throw error;
  }
}

/**
 * The files below a folder. A link counts as a file, so the walk cannot go
 * round in circles.
 */
function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const place = path.join(folder, entry.name);
      // Asked before going in, so that a closed folder is never listed.
      if (!mayRead(place)) return [];
      return entry.isDirectory() ? filesIn(place) : [place];
    });
}

export function findFiles(name: string, folder = 'workspace'): string {
  const project = resolvePath('.');
  const found = filesIn(checkRead(folder))
    .filter((place) => path.basename(place).includes(name))
    .map((place) => path.relative(project, place));
  return found.sort().join('\n') || 'No matches.';
}
