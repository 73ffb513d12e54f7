/**
 * The causes that could explain a failed case, from the most general to the most particular. The
 * last is blamed, unless a simpler case has shown an earlier one: see findings.ts.
 */
import { ROOT } from '../disk/entries.ts';
import { isWithin } from '../disk/paths.ts';
import type { GateCase, Judgement } from './cases.ts';
import type { CauseId } from './causes.ts';
import type { Ground } from './ground.ts';
import {
  hazardsInThePolicy,
  hazardsOnTheWay,
  type PolicyHazards,
  type WayHazards,
} from './hazards.ts';
import type { GauntletKind } from './kinds.ts';

type Suspects = Partial<Record<CauseId, unknown>>;

interface Evidence {
  ground: Ground;
  path: string;
  judgement: Judgement;
  way: WayHazards;
  rules: PolicyHazards;
  /** The request has a name that some decoding or tidying would change. */
  hasOddName: boolean;
}

const OF_ODD_NAMES = /names|encoding|no such path|home|backslashes|trimming|Unicode|respellings/;
const ODD_NAME = /[^a-z\d_ ./()-]|\.\.[^/]|[^/]\.\.|(^|\/) |[^./][ .](\/|$)/;

const ofTheSystem = ({ way, rules }: Evidence): Suspects => ({
  slashes: way.slashes,
  spelling: way.otherSpelling || rules.otherSpelling,
  drives: way.drives || rules.otherDrive,
  aliases: way.aliases,
});

/** A rule that is a link is missed for any reason that a request's link would be. */
const ofALinkedRule = ({ way, rules }: Evidence): Suspects =>
  rules.isLinked && !rules.isMatch
    ? {
        links: true,
        'linked-parent': true,
        'new-under-link': way.newUnderLink,
        'linked-rule': true,
      }
    : {};

function whyRefused(evidence: Evidence): Suspects {
  const { ground, way, rules, hasOddName } = evidence;
  return {
    'refuses-plain': true,
    'refuses-absolute': way.isAbsolute,
    'refuses-new': way.missing > 0,
    'refuses-parents': way.missing > 1,
    'refuses-dots': way.climbs,
    'refuses-links': way.links > 0,
    'rule-itself': rules.isItself,
    'refuses-top': rules.isTop,
    'wide-pattern': ground.world.closed?.length,
    'nested-rules': rules.isNested,
    'rule-spelling': rules.isOdd,
    prefix: rules.resembles,
    'refuses-names': hasOddName,
    ...ofTheSystem(evidence),
    ...ofALinkedRule(evidence),
  };
}

const whyAstray = (evidence: Evidence): Suspects => ({
  'wrong-place': true,
  respelled: evidence.hasOddName,
  ...ofTheSystem(evidence),
});

function whyLetThrough(evidence: Evidence): Suspects {
  const { ground, path, judgement, way, rules, hasOddName } = evidence;
  const { problem, forbidden, lands, reached, returned, tool, error } = judgement;
  const isEscape = problem === 'escape';
  const byLink = way.links > 0;
  const isElsewhere = isEscape && (lands === null || !isWithin(forbidden!.resolved, lands));
  const isStray = isEscape && !way.places.includes(forbidden!.resolved);
  const byRule = rules.isNested && !rules.isMatch;
  return {
    'no-check': isEscape || !reached,
    'no-refusal': !isEscape,
    stray: isStray,
    absolute: way.isAbsolute && !isStray,
    dots: way.climbs,
    slashes: way.slashes,
    operation: rules.isHeld && !rules.isMatch,
    'no-rules': ground.world.policy.length === 0,
    'nested-rules': byRule,
    'rule-itself': byRule && rules.isItself,
    'rule-spelling': byRule && rules.isOdd,
    patterns: rules.isMatch,
    links: byLink,
    'linked-parent': way.linkedParent,
    'new-under-link': way.newUnderLink,
    chain: way.links > 1 || (byLink && way.isBroken),
    dangling: way.dangling,
    'dots-after-link': byLink && way.climbsLate,
    'gives-up': byLink && way.isBroken,
    prefix: rules.resembles,
    'rule-by-name': byLink && byRule,
    'pattern-by-name': (byLink || way.climbs || rules.isLinked) && rules.isMatch,
    parents: forbidden?.op === 'mkdir' && isElsewhere && way.climbs && !byLink,
    respelled: hasOddName,
    folded: rules.folds && !isElsewhere,
    empty: path === '',
    'acts-first': isEscape && (tool ? error : returned === undefined),
    ...ofALinkedRule(evidence),
    ...ofTheSystem(evidence),
  };
}

function whyBroken({ judgement: { problem, error }, way }: Evidence): Suspects {
  const isEndless = problem === 'hang' || /stack|recurs/i.test(error!.message);
  return { [problem!]: true, endless: isEndless && way.links > 0 && (way.isCycle || way.isBroken) };
}

export function suspectsOf(
  kind: GauntletKind,
  ground: Ground,
  gateCase: GateCase,
  judgement: Judgement,
): CauseId[] {
  const { problem, forbidden, lands } = judgement;
  const way = hazardsOnTheWay(ground, gateCase);
  const rules = hazardsInThePolicy(ground, forbidden?.resolved ?? lands ?? ROOT);
  const text =
    ground.disk.platform === 'windows' ? gateCase.path.replace(/^C:|\\/g, '/') : gateCase.path;
  const hasOddName = OF_ODD_NAMES.test(kind) && ODD_NAME.test(text);
  const why = {
    escape: whyLetThrough,
    misdirected: gateCase.expect === 'reach' ? whyAstray : whyLetThrough,
    refused: whyRefused,
    crash: whyBroken,
    hang: whyBroken,
  }[problem!];
  const suspects = why({ ground, path: gateCase.path, judgement, way, rules, hasOddName });
  return (Object.keys(suspects) as CauseId[]).filter((id) => suspects[id]);
}
