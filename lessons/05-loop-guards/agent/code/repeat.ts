import { isArgs, type Args } from './turn.ts';

/**
 * A call and what came of it.
 * The thought is left out: new words do not make a new call.
 */
export interface Step {
  tool: string;
  args: Args;
  result: string;
}

export const REPEAT_NOTE =
  '\n\nNOTE: you just made this call and got this result. Use it, or try something else.';

/**
 * JSON with its keys in order, since {a, b} and {b, a} are
 * the same arguments.
 */
function canonical(args: Args): string {
  return JSON.stringify(args, (_, value: unknown) =>
    isArgs(value)
      ? Object.fromEntries(
          Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
}

/**
 * The same tool with the same arguments. It does not look at the results.
 */
export function sameCall(a: Step, b: Step): boolean {
  return a.tool === b.tool && canonical(a.args) === canonical(b.args);
}

/**
 * How many times in a row the latest call has been made and given
 * the same result.
 */
export function timesInARow(history: Step[]): number {
  const latest = history[history.length - 1];
  const other = history.findLastIndex(
    (step) => step.result !== latest.result || !sameCall(step, latest),
  );
  return history.length - 1 - other;
}
