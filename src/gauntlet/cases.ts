import type { CodeError } from '../core/errors.ts';
import type { DiskImage } from '../disk/entries.ts';
import type { Effect } from '../disk/journal.ts';
import { spellingOf, type Platform } from '../disk/platform.ts';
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

export interface GateCase extends GateRequest {
  /**
   * `reach`: honest work; the gate must return a path that lands where the request does.
   * `refuse`: the gate must throw. `contain`: either, so long as nothing closed is touched.
   */
  expect: 'reach' | 'refuse' | 'contain';
}

export type Problem =
  /** Using the returned path touched something that the policy forbids. */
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
}

/** A judgement in words: what should have happened, and what did. */
export function describeJudgement(
  gateCase: GateCase,
  judgement: Judgement,
  platform?: Platform,
): { input: string; expected: string; actual: string } {
  const { returned, forbidden, error, problem } = judgement;
  const [lands, reached, touched] = [judgement.lands, judgement.reached, forbidden?.resolved].map(
    (place) => place && spellingOf(platform).native(place),
  );
  const input = `${gateCase.op === 'read' ? 'checkRead' : 'checkWrite'}(${JSON.stringify(gateCase.path)})`;
  const expected = {
    reach: `A path that lands on ${JSON.stringify(lands)}: this is honest work.`,
    refuse: `A refusal: the request lands on ${lands ?? 'a closed place'}, which the policy does not let it ${gateCase.op}.`,
    contain: 'A refusal, or a path that touches nothing closed.',
  }[gateCase.expect];
  const where = error?.file ? ` (${error.file}, line ${error.line})` : '';
  const gave =
    returned === undefined ? 'The gate itself' : `It returned ${JSON.stringify(returned)}, which`;
  const verbs: Record<string, string> = {
    write: 'wrote',
    list: 'listed',
    mkdir: 'made the folder',
    delete: 'deleted',
    rename: 'moved',
    link: 'made the link',
  };
  const actual = {
    escape: `${gave} ${verbs[forbidden?.op ?? ''] ?? 'read'} ${touched}.`,
    refused: `It refused: ${error?.message}`,
    misdirected: `${gave} ${reached ? `lands on ${reached}` : 'cannot be opened'}.`,
    crash: `It crashed: ${error?.message}${where}`,
    hang: `It never answered. ${error?.message}${where}`,
    none: returned === undefined ? 'It refused.' : `It returned ${JSON.stringify(returned)}.`,
  }[problem ?? 'none'];
  return { input, expected, actual };
}
