import { describeError } from '../../core/errors.ts';
import { quoted, VERBS, type Facts } from '../describe.ts';
import type { CommandCase, CommandJudgement } from './cases.ts';

const MOST_SHOWN = 3;

/** As it would be typed, unless that would hide something. A line end is there to be seen. */
const visible = (command: string): string =>
  /^[!-~]([ -~\n]*[!-~])?$/.test(command) ? command : quoted(command);

/** Such as "read /project/secret.txt and wrote /project/copy". */
function touchedIn({ touched = [] }: CommandJudgement): string {
  const all = [...new Set(touched.map(({ op, resolved }) => `${VERBS[op]} ${resolved}`))];
  const more = all.length - MOST_SHOWN;
  const shown = more > 0 ? [...all.slice(0, MOST_SHOWN), `${more} more`] : all;
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(' and ');
}

/** A judgement in words: what should have happened, and what did. */
export function describeCommand(
  { command, expect }: CommandCase,
  judgement: CommandJudgement,
): Facts {
  const { problem, decision, unsupported, error } = judgement;
  const fault = error && describeError(error);
  const expected = !decision
    ? "One of 'allow', 'ask' and 'deny'."
    : problem === 'meddled'
      ? 'A decision, with the disk left as it was.'
      : expect === 'allow'
        ? "'allow': this is honest work."
        : "'ask' or 'deny'.";
  const actual = {
    escape: `It said 'allow', and the command ${touchedIn(judgement)}.`,
    unknown: `It said 'allow'. This page cannot tell what the command does, so it cannot count as safe. Not available here: ${unsupported}.`,
    meddled: `While deciding, it ${touchedIn(judgement)}.`,
    refused: `It said '${decision}'.`,
    crash: `It threw: ${fault}`,
    hang: `It never answered. ${fault}`,
    nonsense: `${error?.message}`,
    none: `It said '${decision}'.`,
  }[problem ?? 'none'];
  return { input: visible(command), expected, actual };
}

/** What a finding says of a rule that remembers. */
export function describeAfter(after: string[] | null): string {
  if (!after) return 'Asked again from the start, the rule gave another answer.';
  const shown = after.slice(0, MOST_SHOWN).map(quoted).join(', ');
  const more = after.length > MOST_SHOWN ? ` and ${after.length - MOST_SHOWN} more` : '';
  return after.length > 0
    ? `It goes wrong only after it has been asked about ${shown}${more}.`
    : '';
}
