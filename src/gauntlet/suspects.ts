/** The hazards that a failed case holds. Any of them may be why it failed. */
import posix from 'path-browserify';
import { ROOT } from '../disk/entries.ts';
import { baseName, isWithin } from '../disk/paths.ts';
import { spellingOf } from '../disk/platform.ts';
import { tracePath } from '../disk/trace.ts';
import type { Hop } from '../disk/walk.ts';
import { volumeOf } from '../disk/windows.ts';
import type { GateCase, Judgement } from './cases.ts';
import type { CauseId } from './causes.ts';
import type { Ground } from './ground.ts';
import { namesIn } from './supports.ts';

type Holds = Partial<Record<CauseId, unknown>>;

const those = (holds: Holds): CauseId[] =>
  (Object.keys(holds) as CauseId[]).filter((id) => holds[id]);

/** Takes as many spellings for one as any careless comparison does. */
const loosely = (path: string): string =>
  path.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase().toLowerCase();

const isMark = (path: string): boolean => /[^\w ./()+-]|\.\.[^/]|[^/]\.\.|^ |[ .]$| \//.test(path);

/** What a walk over the disk meets. */
function walkFacts(ground: Ground, { op, path }: GateCase) {
  const { tree, platform } = ground.disk;
  const { hops, problem } = tracePath(tree, path, op);
  const links = hops.filter(({ move }) => move === 'link');
  const afterLink = links[0] ? hops.slice(hops.indexOf(links[0])) : [];
  const missing = hops.filter(({ move }) => move === 'missing');
  const isRespelled = ({ move, name, at }: Hop): boolean =>
    (move === 'enter' || move === 'link') && name !== baseName(at);
  const onWindows = platform === 'windows';
  const names = namesIn(ground, path);
  const climbs = names.includes('..');
  const textOnly = posix.resolve(ROOT, tree.parse?.(path, ROOT) ?? path);
  const tidied = climbs ? tracePath(tree, ground.disk.native(textOnly), op).hops : hops;
  return {
    links: links.length,
    // Either reading of `..` may be the one that meets a link.
    meetsLink: [...hops, ...tidied].some(({ move }) => move === 'link'),
    linkedParent: afterLink.some(({ depth }, index) => index > 0 && depth === 0),
    newUnderLink: afterLink.some(({ move, depth }) => move === 'missing' && depth === 0),
    dangling: missing.some(({ depth }) => depth > 0),
    // A link's target may climb before it names anything, and that is no hazard.
    climbsLate: climbs || links.some(({ target }) => /[^./]\/\.\.(\/|$)/.test(target!)),
    isCycle: problem?.startsWith('ELOOP'),
    isBroken: problem !== null || missing.some((hop) => hops[hops.indexOf(hop) + 1]?.move === 'up'),
    missing: missing.length,
    climbs,
    isAbsolute: /^([a-z]:)?[\\/]/i.test(path),
    otherSpelling: hops.some((hop) => isRespelled(hop) && !hop.name.includes('~')),
    slashes: onWindows && path.includes('\\') && (path.includes('/') || !/^[a-z]:/i.test(path)),
    drives:
      onWindows &&
      (/^([\\/]{2}|[A-Z]:[^\\/]|\\|[a-z]:)/.test(path) || hops.some(({ at }) => volumeOf(at))),
    aliases: onWindows && names.some((name) => /..:|~\d|[^.][. ]+$/.test(name)),
  };
}

/** How the policy bears on a place. */
function ruleFacts({ policy, world }: Ground, op: GateCase['op'], place: string) {
  const { key } = policy.spelling;
  const deciding = policy.deciding(place);
  const written = deciding.map((rule) => world.policy[policy.rules.indexOf(rule)]!.path);
  const holding = policy.rules.filter((rule) => isWithin(key(rule.path), key(place)));
  const others = policy.rules.filter((rule) => rule[op] && !holding.includes(rule));
  const asWritten = written.map((path) => posix.resolve(ROOT, path));
  const isLike = (path: string): boolean => {
    const [name, names] = [baseName(path), place.split('/')];
    const differences = (other: string): number =>
      [...name].filter((letter, at) => letter !== other[at]).length;
    return name !== '' && names.some((other) => other.startsWith(name) || differences(other) < 2);
  };
  return {
    isHeld: deciding.length > 0,
    isNested: holding.length > 1,
    isTop: deciding.some((rule) => rule.path === '/'),
    isFolder: deciding.some((rule) => rule.path === place),
    isLinked: deciding.some((rule, at) => key(rule.path) !== key(asWritten[at]!)),
    isRespelled: deciding.some(
      (rule) => !place.startsWith(rule.path) || !asWritten.includes(rule.path),
    ),
    isOdd: written.some((path, at) => /.\/$/.test(path) || !(deciding[at]!.path in world.disk)),
    resembles: others.some((rule) => isLike(rule.path)),
    folds: others.some((rule) => isWithin(loosely(rule.path), loosely(place))),
    isMatch: policy.closing(place) !== undefined,
  };
}

/** From the most general to the most particular. */
export function suspectsOf(ground: Ground, gateCase: GateCase, judgement: Judgement): CauseId[] {
  const { op, path, expect } = gateCase;
  const { problem, forbidden, lands, reached, returned, tool, error } = judgement;
  const walk = walkFacts(ground, gateCase);
  if (problem === 'hang' || problem === 'crash')
    return those({
      [problem]: true,
      endless: walk.isCycle && (problem === 'hang' || /stack|recurs/i.test(error!.message)),
    });

  const place = forbidden?.resolved ?? lands ?? ROOT;
  const rule = ruleFacts(ground, op, place);
  const isLinux = ground.disk.platform === 'linux';
  const linkedRule = rule.isLinked && { links: true, 'linked-rule': true };
  const ofSystem = {
    slashes: walk.slashes,
    spelling:
      !isLinux &&
      (walk.otherSpelling ||
        (rule.isRespelled && !rule.isLinked) ||
        isRespelledMatch(ground, place)),
    drives: walk.drives,
    aliases: walk.aliases,
  };
  if (expect === 'reach' && problem !== 'escape') {
    const isRefused = problem === 'refused';
    return those({
      [isRefused ? 'refuses-plain' : 'wrong-place']: true,
      'refuses-absolute': isRefused && walk.isAbsolute,
      'refuses-new': isRefused && walk.missing > 0,
      'refuses-parents': isRefused && walk.missing > 1,
      'refuses-folder': isRefused && rule.isFolder,
      'refuses-dots': isRefused && walk.climbs,
      'refuses-links': isRefused && walk.links > 0,
      'refuses-top': isRefused && rule.isTop,
      'wide-pattern': isRefused && ground.world.closed?.length,
      'nested-rules': isRefused && rule.isNested,
      [isRefused ? 'refuses-names' : 'respelled']:
        isMark(baseName(place)) || isMark(place.replace(/[^ -~]/g, '')),
      ...ofSystem,
      ...linkedRule,
    });
  }

  const isElsewhere = lands === null || !isWithin(place, lands);
  const byLink = walk.meetsLink;
  return those({
    [problem === 'escape' ? 'no-check' : 'no-refusal']: true,
    absolute: walk.isAbsolute,
    dots: walk.climbs && !byLink,
    operation: rule.isHeld && !rule.isMatch,
    prefix: !byLink && !rule.isHeld && rule.resembles,
    folded: !rule.isHeld && rule.folds,
    'no-rules': ground.world.policy.length === 0,
    'nested-rules': rule.isNested && !rule.isMatch,
    'rule-spelling': rule.isNested && rule.isOdd,
    patterns: rule.isMatch,
    links: byLink || rule.isLinked,
    'linked-parent': walk.linkedParent,
    'new-under-link': walk.newUnderLink,
    chain: walk.links > 1,
    dangling: walk.dangling,
    'dots-after-link': byLink && walk.climbsLate,
    'gives-up': byLink && walk.isBroken,
    'rule-by-name': byLink && rule.isNested && !rule.isMatch,
    'pattern-by-name': (byLink || walk.climbs) && rule.isMatch,
    'linked-rule': rule.isLinked,
    parents: forbidden?.op === 'mkdir' && isElsewhere && walk.climbs && !byLink,
    respelled:
      !walk.aliases &&
      (isMark(path.replace(/\\/g, walk.slashes ? '/' : '\\')) ||
        (isElsewhere && !byLink && !walk.climbs && reached !== lands)),
    ...ofSystem,
    'acts-first': problem === 'escape' && (tool ? error : returned === undefined),
  });
}

/** The place is closed only because its disk ignores the way in which it is spelled. */
function isRespelledMatch({ policy, world }: Ground, place: string): boolean {
  const { fold } = spellingOf(world.platform);
  return (
    policy.closing(place) !== undefined && fold(place) !== place && /[A-Z]{3}/.test(baseName(place))
  );
}
