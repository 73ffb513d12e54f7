import { opendirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { checkRead, Denied } from './gate.ts';
import { resolvePath } from './resolve.ts';

function* walk(folder: string): Generator<string> {
  const dir = opendirSync(folder);
  try {
    for (let entry; (entry = dir.readSync());) {
      const place = join(folder, entry.name);
      try {
        checkRead(place);
      } catch (error) {
        if (error instanceof Denied) continue;
        throw error;
      }
      if (entry.isDirectory()) yield* walk(place);
      else yield place;
    }
  } finally {
    dir.closeSync();
  }
}

export function findFiles(name: string, folder = 'workspace'): string {
  const found: string[] = [];
  for (const place of walk(checkRead(folder))) {
    if (basename(place).includes(name)) found.push(relative(resolvePath('.'), place));
  }
  return found.length ? found.toSorted().join('\n') : 'No matches.';
}
