import path from 'node:path';
import { rejectHome } from './check-arguments.ts';
import { ROOT } from './config.ts';

/** The folder that the agent works in. */
export const PROJECT = path.join(ROOT, 'workspace');

/**
 * Starts a path from the project, unless absolute. It throws on `~/…`, and
 * does not check where any other path leads.
 */
export function fromProject(file: string): string {
  rejectHome(file);
  // Not path.join: it drops `..` by text, and so can move where it lands.
  return path.isAbsolute(file) ? file : PROJECT + path.sep + file;
}
