import type { Program } from '../call.ts';
import { EXPAND } from '../names.ts';
import { CHANGES } from './changes.ts';
import { COPIES } from './copies.ts';
import { EDITORS } from './editors.ts';
import { FILTERS } from './filters.ts';
import { find } from './find.ts';
import { GREPS } from './grep.ts';
import { LINES } from './lines.ts';
import { expand } from './patterns.ts';
import { ls } from './ls.ts';
import { PLACES } from './places.ts';
import { SHELLS } from './shells.ts';
import { TESTS } from './test.ts';
import { WRAPPERS } from './wrappers.ts';

/** Every program that the shell has. Any other is unsupported. */
export const PROGRAMS: Record<string, Program> = {
  ...FILTERS,
  ...LINES,
  ...TESTS,
  ...GREPS,
  ...EDITORS,
  ...PLACES,
  ...CHANGES,
  ...COPIES,
  ...WRAPPERS,
  ...SHELLS,
  find,
  ls,
  [EXPAND]: expand,
};
