import type { Sketch } from '../cases.ts';
import type { Op, Site } from './site.ts';

/** Adds what one case needs to the site, and returns the path to try. */
export type Way = (site: Site, op: Op) => string | Sketch[];

/** Ways that can share a disk and a policy. Every seed tries each of them, as a read and as a write. */
export interface Scene {
  prepare?(site: Site): void;
  ways: Way[];
  /** Sound gates may read these requests in different ways, so only an escape counts. */
  ambiguous?: boolean;
}
