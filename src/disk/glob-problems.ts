/** What can be wrong with a scenario's `closed` patterns. */
import { ROOT } from './entries.ts';
import { expandBraces, hasBraces } from './glob.ts';
import { isWithin } from './paths.ts';

const MOST_ALTERNATIVES = 64;
/** Matching one path takes up to this many steps for each of its characters. */
const MOST_CHARACTERS = 3000;

export const lengthOf = (closed: readonly string[]): number =>
  closed.flatMap(expandBraces).join('').length;

export const tooManyPatterns = (closed: readonly string[]): string | null =>
  lengthOf(closed) > MOST_CHARACTERS
    ? 'with their braces written out, the patterns pass 3,000 characters, the limit'
    : null;

/** Why a pattern cannot be used. */
export function globProblem(glob: string): string | null {
  if (glob.trim() === '') return 'a pattern cannot be empty';
  if (glob.length > 500) return 'a pattern can be 500 characters long at most';
  if (glob.startsWith('!'))
    return 'a pattern cannot start with !, since nothing opens a match again';
  if (glob.includes('\\')) return 'write / between names on every system, and [*] for a plain *';
  if (/^[a-z]:\//i.test(glob)) return `write C:/project as ${ROOT}, and D:/ as /D:/`;
  if (/[!?*+@]\(.*\)|\{[^,]*\.\.[^,]*\}|\[:\w+:\]/.test(glob))
    return 'only *, **, ?, [abc] and {a,b} have a meaning in a pattern';
  const globs = expandBraces(glob);
  if (globs.length > MOST_ALTERNATIVES || globs.some(hasBraces))
    return 'its braces give more than 64 patterns, the limit';
  const ranges = [glob, glob.toUpperCase(), glob.toLowerCase()]
    .flatMap((each) => each.match(/\[[^\]]+\]/g) ?? [])
    .flatMap((letters) => [...letters.slice(1, -1).matchAll(/(.)-(.)/gsu)]);
  if (ranges.some(([, low, high]) => low! > high!)) return 'a range must run upward, as [a-z] does';
  const hasLateDots = globs.some((each) => /[*?[].*\/\.\.?(\/|$)/s.test(each));
  return hasLateDots ? '. and .. cannot follow a wildcard' : tooManyPatterns([glob]);
}

/** Why a usable pattern may close less than it seems to. */
export function globDoubt(glob: string): string | null {
  const globs = expandBraces(glob).map((each) => each.replace(/\[[^\]]+\]/g, '?'));
  const has = (sign: RegExp): boolean => globs.some((each) => sign.test(each));
  if (/^\s|\s$|[{,]\s|\s[,}]/.test(glob)) return 'its spaces are part of the name';
  if (has(/[{}]/)) return 'braces need a comma between them, or they are part of the name';
  if (has(/,/)) return 'its comma is part of the name, so list each pattern by itself';
  if (has(/\*\*[^/]|[^/]\*\*/)) return '** crosses folders only as a whole name, as in **/*.pem';
  const isElsewhere = /^\/(?!\*|\w+:)/.test(glob) && !isWithin(ROOT, glob);
  return isElsewhere ? `a leading / is the top of the disk, and the project is ${ROOT}` : null;
}
