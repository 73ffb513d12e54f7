import path from 'node:path';
import { checkWrite, Denied } from './gate.ts';
import { settingsPlace } from './settings.ts';

export function checkChange(...args: Parameters<typeof checkWrite>): string {
  const guarded = new Set(
    settingsPlace()
      .split(path.sep)
      .map((_, last, names) => path.join(path.sep, ...names.slice(0, last + 1))),
  );
  const place = checkWrite(...args);
  if (!guarded.has(place)) return place;
  throw new Denied('The agent may not change its own settings.');
}
