import { LEFT_OUT } from './bounded.ts';
import type { Args } from './turn.ts';

export interface Call {
  tool: string;
  args: Args;
  /** How a bad habit spoils the call when it is written as text. */
  flaw?: 'no input line' | 'invented observation';
}

/**
 * Part of the mock's script: it yields calls, is handed each result,
 * and returns text.
 */
export type Script = Generator<Call, string, string>;

export const failed = (result: string): boolean =>
  /^(ERROR|BLOCKED): /.test(result);

export const wasCut = (result: string): boolean =>
  result.includes(`\n${LEFT_OUT}`);
