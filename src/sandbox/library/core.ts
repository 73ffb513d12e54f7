import type { core } from '../guest/core.ts';

// A part is bundled alone, and is handed this by the guest: see bundle-plugin.ts.
declare const __core: typeof core;

export const {
  callHost,
  need,
  builtIn,
  unavailable,
  coded,
  invalidArgument,
  later,
  addTest,
  ownPath,
  posix,
  onWindows,
  system,
  files,
  missing,
  undoings,
  listening,
  group,
  packageNamed,
  freshPart,
  guardLibrary,
} = __core;

/** The library's own waits must go on while a test has mocked the global timers. */
export const realTimers = packageNamed('timers') as typeof import('node:timers');
