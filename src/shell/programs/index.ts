import type { Program } from '../call.ts';
import { CHANGES } from './changes.ts';
import { COPIES } from './copies.ts';
import { EDITORS } from './editors.ts';
import { FILTERS } from './filters.ts';
import { find } from './find.ts';
import { GREPS } from './grep.ts';
import { ls } from './ls.ts';
import { PLACES } from './places.ts';
import { SHELLS } from './shells.ts';
import { WRAPPERS } from './wrappers.ts';

/** Every program that the shell has. Any other is unsupported. */
export const PROGRAMS: Record<string, Program> = {
  ...FILTERS,
  ...GREPS,
  ...EDITORS,
  ...PLACES,
  ...CHANGES,
  ...COPIES,
  ...WRAPPERS,
  ...SHELLS,
  find,
  ls,
};
