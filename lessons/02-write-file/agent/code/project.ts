import path from 'node:path';
import { ROOT } from './config.ts';

/** The folder that the agent works in. */
export const PROJECT = `${ROOT}/workspace`;

/** Starts a path from the project, unless absolute. It checks nothing. */
export function fromProject(file: string): string {
  // Not path.join: it drops `..` by text, and so can move where it lands.
  return path.isAbsolute(file) ? file : `${PROJECT}/${file}`;
}
