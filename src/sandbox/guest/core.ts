/** What the library's parts may use of the guest's own script. */
import { callHost } from './bridge.ts';
import { coded, invalidArgument } from './errors.ts';
import { later, listening } from './event-loop.ts';
import * as fsArguments from './fs-arguments.ts';
import { calls, change, readdir } from './fs-calls.ts';
import { statsOf } from './fs-stats.ts';
import { inPieces, promised, withCallback } from './fs.ts';
import { addTest } from './given.ts';
import { group } from './globals.ts';
import { freshPart, guardLibrary, need, undoings } from './library.ts';
import { builtIn, missing, unavailable } from './missing.ts';
import { packageNamed } from './packages.ts';
import { ownPath, posix } from './path.ts';
import { onWindows, system } from './process.ts';

export const core = {
  ...{ callHost, need, builtIn, unavailable, coded, invalidArgument, later, addTest },
  ...{ missing, undoings, listening, group, packageNamed, ownPath, posix, onWindows, system },
  ...{ freshPart, guardLibrary },
  files: { ...fsArguments, calls, change, readdir, statsOf, inPieces, promised, withCallback },
};
