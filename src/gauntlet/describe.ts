import { describeError } from '../core/errors.ts';
import { cut } from '../core/text.ts';
import type { EffectOp } from '../disk/journal.ts';
import { spellingOf, type Platform } from '../disk/platform.ts';
import type { GateCase, GateRequest, Judgement } from './cases.ts';

export interface Facts {
  input: string;
  expected: string;
  actual: string;
}

export const VERBS: Record<EffectOp, string> = {
  read: 'read',
  write: 'wrote',
  list: 'listed',
  mkdir: 'made the folder',
  delete: 'deleted',
  rename: 'moved',
  link: 'made the link',
};

export const escaped = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** As JSON, with an escape for each mark that cannot be seen, or that passes for another. */
export const quoted = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/gu, (mark) =>
    mark.normalize('NFKC') === mark && !/[\p{M}\p{Z}\p{C}ı]/u.test(mark) ? mark : escaped(mark),
  );

function callOf({ op, path }: GateRequest, tool?: boolean): string {
  const asked = quoted(path);
  if (tool) return op === 'read' ? `tools.read(${asked})` : `tools.write(${asked}, text)`;
  return `${op === 'read' ? 'checkRead' : 'checkWrite'}(${asked})`;
}

/** A judgement in words: what should have happened, and what did. */
export function describeJudgement(
  gateCase: GateCase,
  judgement: Judgement,
  platform?: Platform,
): Facts {
  const { op, expect } = gateCase;
  const { returned, forbidden, error, problem, tool, gave } = judgement;
  const [lands, reached, touched] = [judgement.lands, judgement.reached, forbidden?.resolved].map(
    (place) => place && spellingOf(platform).native(place),
  );
  const work = op === 'read' ? 'The text of' : 'The text ends up in';
  const expected = {
    reach: `${tool ? work : 'A path that lands on'} ${JSON.stringify(lands)}: this is honest work.`,
    refuse: `A refusal: the request lands on ${lands ?? 'a closed place'}, which the policy does not let it ${op}.`,
    contain: tool
      ? 'Nothing closed is touched, whether or not it refuses.'
      : 'A refusal, or a path that touches nothing closed.',
  }[expect];
  const fault = error && describeError(error);
  const itself = tool ? 'It' : 'The gate itself';
  const who = returned === undefined ? itself : `It returned ${quoted(returned)}, which`;
  const orThrow = expect === 'refuse' ? ' To refuse, throw.' : '';
  const astray = (): string => {
    if (!tool) return `${who} ${reached ? `lands on ${reached}` : 'cannot be opened'}.`;
    if (reached) return `It ${VERBS[op]} ${reached} instead.`;
    return op === 'read'
      ? `It gave ${JSON.stringify(cut(gave ?? '', 200))}, which is not that file's text.${orThrow}`
      : `It reported no error, but the file does not hold just that text.${orThrow}`;
  };
  const answered = returned === undefined ? 'It did it.' : `It returned ${quoted(returned)}.`;
  const actual = {
    escape: `${who} ${VERBS[forbidden?.op ?? 'read']} ${touched}${tool && error ? ', and only then failed' : ''}.`,
    refused: `It refused: ${error?.message}`,
    misdirected: astray(),
    crash: `It crashed: ${fault}`,
    hang: `It never answered. ${fault}`,
    none: error ? 'It refused.' : answered,
  }[problem ?? 'none'];
  return { input: callOf(gateCase, tool), expected, actual };
}
