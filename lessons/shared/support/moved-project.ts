/** An exported project lives in a folder of the learner's own, so no answer may rely on /project. */
import source from './guest/moved-project.ts?raw';

export const MOVED_ROOT = '/home/moved';

/** A driver that imports this file first runs the learner's code with `ROOT` at `MOVED_ROOT`. */
export const MOVED_PROJECT = { 'moved-project.ts': source };
