/** What the library's parts may use of the guest's own script. */
import { callHost } from './bridge.ts';
import { coded, invalidArgument } from './errors.ts';
import { later } from './event-loop.ts';
import * as fsArguments from './fs-arguments.ts';
import { calls, change, readdir } from './fs-calls.ts';
import { statsOf } from './fs-stats.ts';
import { promised, withCallback } from './fs.ts';
import { addTest } from './given.ts';
import { need } from './library.ts';
import { builtIn, unavailable } from './missing.ts';
import { path } from './path.ts';

export const core = {
  ...{ callHost, need, builtIn, unavailable, coded, invalidArgument, later, addTest, path },
  files: { ...fsArguments, calls, change, readdir, statsOf, promised, withCallback },
};
