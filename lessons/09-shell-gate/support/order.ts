import type { Check } from '#checks';
import * as paths from './path-topics.ts';
import * as programs from './program-topics.ts';
import * as reach from './reach-topics.ts';
import * as syntax from './syntax-topics.ts';
import { checkOf, type Topic } from './topic.ts';
import * as words from './word-topics.ts';

/** What each step adds to `decide`, in the order of the course. */
export const TAUGHT = {
  programs: [syntax.LISTED, syntax.UNLISTED],
  chains: [syntax.CHAINS, syntax.HONEST_CHAINS],
  quotes: [words.QUOTED, words.UNQUOTED],
  expansion: [words.SUBSTITUTION, words.EXPANSION, words.LITERAL],
  redirection: [paths.ARROWS, paths.TARGETS, paths.HONEST_ARROWS],
  paths: [paths.ARGUMENTS, paths.GLOBS, paths.HONEST_PATHS],
  options: [programs.OPTIONS, programs.OTHER_LETTERS, programs.OPERANDS, programs.HONEST_OPTIONS],
  folders: [reach.BELOW, reach.HERE, reach.HONEST_SEARCHES],
  wrappers: [reach.WRAPPED, reach.OPAQUE],
} satisfies Record<string, Topic[]>;

type Taught = keyof typeof TAUGHT;

/** Tries again all that came before a step, or with no step, all of it. */
export function earlier(step?: Taught): Check {
  const end = step && Object.keys(TAUGHT).indexOf(step);
  const topics = Object.values(TAUGHT).slice(0, end).flat();
  return checkOf({
    id: 'earlier',
    title: 'What earlier steps taught still holds',
    cases: (world) => topics.flatMap(({ cases, retried }) => cases(world).slice(0, retried)),
  });
}

export function checksFor(step: Taught): Check[] {
  return [...TAUGHT[step].map(checkOf), ...(step === 'programs' ? [] : [earlier(step)])];
}
