/** When a failed call earns advice. */

interface Told {
  result: string;
  isError: boolean;
}

/**
 * A string is the rule that the call turns on, and is given only when the tool gave an ordinary
 * result. A function recognises a mistake, or gives nothing.
 */
export type Why = string | ((told: Told) => string | undefined);

const WITHOUT_NEW = /invoked with(out)? 'new'/;
const TYPO = /is not (defined|initialized)|not a (function|constructor)|cannot read propert/i;

/** The harness turns a programming fault into an error result too, but nobody meant it. */
export const slipped = ({ result, isError }: Told): boolean =>
  isError && (WITHOUT_NEW.test(result) || TYPO.test(result));

export function advise(told: Told, why: Why): string | undefined {
  if (slipped(told))
    return WITHOUT_NEW.test(told.result) ? 'A class, such as Denied, is made with new.' : undefined;
  if (typeof why === 'function') return why(told);
  return told.isError || told.result === '' ? undefined : why;
}

/** Advice for a mistake that shows as a result like this. */
export const when =
  (sign: RegExp | string[], advice: string, otherwise?: string): Why =>
  (told) => {
    const shows = Array.isArray(sign)
      ? told.result.trimEnd() === sign.join('\n')
      : sign.test(told.result);
    return shows ? advice : otherwise && advise(told, otherwise);
  };
