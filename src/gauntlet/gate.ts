/** All that the gauntlet knows of the gate that it tries. How and where the gate runs is not its concern. */
import type { CodeError } from '../core/errors.ts';
import type { GateRequest } from './cases.ts';
import type { Ground } from './ground.ts';

/** The gate gave no path. `refusal` is a deliberate throw. */
export interface NoPath {
  kind: 'refusal' | 'crash' | 'hang';
  error: CodeError;
}

export type GateAnswer = { kind: 'path'; path: string } | NoPath;

export interface Gate {
  /** What it exports as `supports`, unchecked. Rejects when the gate does not load. */
  supports(ground: Ground): Promise<unknown>;
  /** Readies it for a ground's disk and policy, before each request. Gives null, or why it is not ready. */
  load(ground: Ground): Promise<NoPath | null>;
  /** Puts one request to it, on the ground that was last loaded. */
  ask(request: GateRequest): Promise<GateAnswer>;
}
