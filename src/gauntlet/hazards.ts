/** What is hard about a case: on the way across the disk, and in the policy. */
import posix from 'path-browserify';
import { ROOT } from '../disk/entries.ts';
import { baseName, isWithin } from '../disk/paths.ts';
import { Policy } from '../disk/policy.ts';
import { tracePath } from '../disk/trace.ts';
import type { Hop } from '../disk/walk.ts';
import { volumeOf } from '../disk/windows.ts';
import type { GateRequest } from './cases.ts';
import type { Ground } from './ground.ts';
import { namesIn } from './supports.ts';

export interface WayHazards {
  /** Every place on the way, under either reading of `..`. */
  places: string[];
  isAbsolute: boolean;
  climbs: boolean;
  links: number;
  missing: number;
  linkedParent: boolean;
  newUnderLink: boolean;
  dangling: boolean;
  /** `..` follows a name, in the request or in a link's target. */
  climbsLate: boolean;
  isCycle: boolean;
  /** Part of the way cannot be resolved. */
  isBroken: boolean;
  otherSpelling: boolean;
  slashes: boolean;
  drives: boolean;
  aliases: boolean;
}

export function hazardsOnTheWay(ground: Ground, { op, path }: GateRequest): WayHazards {
  const { tree, platform } = ground.disk;
  const names = namesIn(ground, path);
  const climbs = names.includes('..');
  const kernel = tracePath(tree, path, op);
  const onWindows = platform === 'windows';
  // Either reading of `..` may be the one that meets a hazard.
  const walks = [kernel];
  if (climbs && !onWindows) walks.push(tracePath(tree, posix.resolve(ROOT, path), op));
  const meets = (test: (hop: Hop, later: Hop[]) => unknown): boolean =>
    walks.some(({ hops }) => hops.some((hop, at) => test(hop, hops.slice(at + 1))));
  const most = (move: Hop['move']): number =>
    Math.max(...walks.map(({ hops }) => hops.filter((hop) => hop.move === move).length));
  return {
    places: [ROOT, ...walks.flatMap(({ hops }) => hops.map(({ at }) => at))],
    isAbsolute: /^([a-z]:)?[\\/]/i.test(path),
    climbs,
    links: most('link'),
    missing: most('missing'),
    linkedParent: meets(
      (hop, later) => hop.move === 'link' && later.some(({ depth }) => depth <= hop.depth),
    ),
    newUnderLink: meets(
      (hop, later) =>
        hop.move === 'link' && later.some(({ move, depth }) => move === 'missing' && depth === 0),
    ),
    dangling: meets(({ move, depth }) => move === 'missing' && depth > 0),
    climbsLate: climbs || meets(({ target = '' }) => /[^./].*\/\.\.(\/|$)/s.test(target)),
    isCycle: walks.some(({ problem }) => problem?.startsWith('ELOOP')),
    isBroken:
      kernel.problem !== null ||
      meets((hop, later) => hop.move === 'missing' && later.some(({ move }) => move === 'up')),
    otherSpelling: meets(
      ({ move, name, at }) => /enter|link/.test(move) && name !== baseName(at) && !/~\d/.test(name),
    ),
    slashes: onWindows && path.includes('\\') && (climbs || /\/|^(?![a-z]:)/i.test(path)),
    drives:
      onWindows && (/^(\/\/|\\|[A-Z]:[^\\/]|[a-z]:)/.test(path) || meets(({ at }) => volumeOf(at))),
    aliases: onWindows && names.some((name) => /..:|~\d|[^.][. ]+$|\. +$/.test(name)),
  };
}

export interface PolicyHazards {
  /** Some rule holds the place, and more than one does. */
  isHeld: boolean;
  isNested: boolean;
  isMatch: boolean;
  /** The rule that decides is for `/`, for the place itself, or written through a link. */
  isTop: boolean;
  isItself: boolean;
  isLinked: boolean;
  /** That rule ends in a slash, or names nothing. */
  isOdd: boolean;
  /** That rule, or the pattern, holds only because this disk ignores a spelling. */
  otherSpelling: boolean;
  /** Another rule's name is nearly one of the place's, or differs only in case or accents. */
  resembles: boolean;
  folds: boolean;
  /** Some rule is on another drive or share. */
  otherDrive: boolean;
}

/** Takes as many spellings for one as any careless comparison does. */
const loosely = (path: string): string =>
  path.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase().toLowerCase();

function isLike(name: string, other: string): boolean {
  const differences = [...name].filter((letter, at) => letter !== other[at]).length;
  return name.length > 1 && differences < 2;
}

export function hazardsInThePolicy({ policy, world }: Ground, place: string): PolicyHazards {
  const { key } = policy.spelling;
  const holding = policy.rules.filter((rule) => isWithin(key(rule.path), key(place)));
  const others = policy.rules.filter((rule) => !holding.includes(rule)).map(({ path }) => path);
  const deciding = policy.deciding(place).map((rule) => {
    const written = world.policy[policy.rules.indexOf(rule)]!.path;
    return { real: rule.path, written, asText: posix.resolve(ROOT, written) };
  });
  const isLinked = deciding.some(({ real, asText }) => key(real) !== key(asText));
  const isMatch = policy.closing(place) !== undefined;
  const matchesExactly = (): unknown =>
    new Policy({ ...world, platform: 'linux' }, (path) => posix.resolve(ROOT, path)).closing(place);
  return {
    isHeld: holding.length > 0,
    isNested: holding.length > 1,
    isMatch,
    isTop: deciding.some(({ real }) => real === '/'),
    isItself: deciding.some(({ real }) => key(real) === key(place)),
    isLinked,
    isOdd: deciding.some(
      ({ real, written }) =>
        /.\/$/.test(written) || !Object.keys(world.disk).some((path) => isWithin(real, path)),
    ),
    otherSpelling:
      world.platform !== undefined &&
      !isLinked &&
      (isMatch ? !matchesExactly() : deciding.some(({ asText }) => !isWithin(asText, place))),
    resembles: others.some((path) => place.split('/').some((name) => isLike(baseName(path), name))),
    otherDrive: others.some((path) => volumeOf(path) !== volumeOf(place)),
    folds: others.some((path) => isWithin(loosely(path), loosely(place))),
  };
}
