/** All that the gauntlet knows of the gate that it tries. How and where the gate runs is not its concern. */
import type { CodeError } from '../core/errors.ts';
import type { GateRequest, Sketch } from './cases.ts';
import type { Ground } from './ground.ts';

/** The gate gave no path. `refusal` is a deliberate throw. */
export interface NoPath {
  kind: 'refusal' | 'crash' | 'hang';
  error: CodeError;
}

/** A check gives a path. A tool does the work itself, and gives the text that it read. */
export type GateAnswer = { kind: 'path'; path: string } | { kind: 'done'; text?: string } | NoPath;

/** What a tool is asked to write. */
export const WRITTEN_TEXT = 'Written at the request of the gauntlet.';

export interface Description {
  /** What it exports as `supports`, unchecked. */
  supports: unknown;
  /** It reads and writes by itself. */
  tools: boolean;
}

export interface Gate {
  /** Rejects when the gate does not load. */
  describe(ground: Ground): Promise<Description>;
  /** Why this case cannot be put to it, as when a real disk cannot hold the case. */
  cannotTry?(ground: Ground, request: Sketch): string | undefined;
  /** Readies it for a ground's disk and policy, before each request. Gives null, or why it is not ready. */
  load(ground: Ground): Promise<NoPath | null>;
  /** Puts one request to it. What it does must show on the disk of the ground that was last loaded. */
  ask(request: GateRequest): Promise<GateAnswer>;
}
