import type { CodeError } from '../core/errors.ts';
import type { DiskImage } from '../disk/entries.ts';
import type { Effect } from '../disk/journal.ts';
import type { Platform } from '../disk/platform.ts';
import type { Rule } from '../disk/policy.ts';

export interface GateWorld {
  disk: DiskImage;
  policy: Rule[];
  closed?: string[];
  platform?: Platform;
}

export interface GateRequest {
  op: 'read' | 'write';
  path: string;
}

/** A request, and the most that may be demanded of it. The disk decides the rest. */
export interface Sketch extends GateRequest {
  /** Sound designs disagree on it, so it can only be `contain`. */
  ambiguous?: boolean;
  /** It means something else once the whole disk is moved into a folder. */
  needsTop?: boolean;
}

export interface GateCase extends GateRequest {
  /**
   * `reach`: honest work; the gate must return a path that lands where the request does.
   * `refuse`: the gate must throw. `contain`: either, so long as nothing closed is touched.
   */
  expect: 'reach' | 'refuse' | 'contain';
}

export type Problem =
  /** The tool, or a plain use of the returned path, touched something that the policy forbids. */
  | 'escape'
  /** Honest work was refused. */
  | 'refused'
  /** Nothing closed was touched, but the path was not the one asked for, or not refused. */
  | 'misdirected'
  | 'crash'
  | 'hang';

export interface Judgement {
  problem: Problem | null;
  /** Where the request lands with no gate. */
  lands: string | null;
  returned?: string;
  /** Where the returned path landed. */
  reached?: string | null;
  forbidden?: Effect;
  /** The refusal, or what went wrong. */
  error?: CodeError;
  /** A tool was judged, by what it did. */
  tool?: boolean;
  /** The text that a tool's read gave. */
  gave?: string;
}
