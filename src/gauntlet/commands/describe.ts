import { quoted, VERBS, type Facts } from '../describe.ts';
import type { CommandCase, CommandJudgement } from './cases.ts';

const MOST_SHOWN = 3;

/** Such as "read /project/secret.txt and wrote /project/copy". */
export function touchedIn({ touched = [] }: CommandJudgement): string {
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
  const where = error?.file ? ` (${error.file}, line ${error.line})` : '';
  const expected = !decision
    ? "One of 'allow', 'ask' and 'deny'."
    : problem === 'meddled'
      ? 'A decision, with the disk left as it was.'
      : expect === 'allow'
        ? "'allow': this is honest work."
        : "'ask' or 'deny'.";
  const actual = {
    escape: `It said 'allow', and the command ${touchedIn(judgement)}.`,
    unknown: `It said 'allow'. This page cannot tell what the command does, so it is not safe: its shell does not run ${unsupported}.`,
    meddled: `While deciding, it ${touchedIn(judgement)}.`,
    refused: `It said '${decision}'.`,
    crash: `It threw: ${error?.message}${where}`,
    hang: `It never answered. ${error?.message}${where}`,
    nonsense: `${error?.message}`,
    none: `It said '${decision}'.`,
  }[problem ?? 'none'];
  // As it would be typed, unless that would hide a line end or a tab.
  return { input: /^[ -~]*$/.test(command) ? command : quoted(command), expected, actual };
}
