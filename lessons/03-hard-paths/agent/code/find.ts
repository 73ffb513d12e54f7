import fs from 'node:fs';
import path from 'node:path';
import { checkRead, Denied } from './gate.ts';
import { searchResult } from './search-result.ts';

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
function filesIn(folder: string, skipped: string[]): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const place = path.join(folder, entry.name);
      // Asked before going in, so that a closed folder is never listed.
      if (!mayRead(place)) return [];
      if (!entry.isDirectory()) return [place];
      try {
        // A folder may show its names, and still not let anyone in.
        fs.accessSync(place, fs.constants.X_OK);
        return filesIn(place, skipped);
      } catch (error) {
        // The system's refusal is not the gate's: note it, and carry on.
        if (error instanceof Denied) throw error;
        skipped.push(place);
        return [];
      }
    });
}

export function findFiles(name: string, folder = 'workspace'): string {
  const skipped: string[] = [];
  // An accent can be stored in two ways, and macOS often uses the rarer.
  const found = filesIn(checkRead(folder), skipped).filter((place) =>
    path.basename(place).normalize().includes(name.normalize()),
  );
  return searchResult(found, skipped);
}
