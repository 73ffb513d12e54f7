/** All that a run in the page needs for its first command, as one download. */
export { memoryWorld } from '../shell/memory-world.ts';
export { runShell } from './shell-runs.ts';
