/** Glob patterns. They come from strangers' links, so matching never backtracks far, as a RegExp would. */

const MOST_ALTERNATIVES = 64;
const INNERMOST_BRACES = /\{([^{}]*,[^{}]*)\}/;
const TOKEN = /\[[!^]?\]?[^\]]*\]|./gsu;

/** The patterns that `{a,b}` stands for. It stops soon after there are too many. */
export function expandBraces(glob: string): string[] {
  const pending = [glob];
  const done = new Set<string>();
  for (let rounds = 0; pending.length > 0 && rounds <= 4 * MOST_ALTERNATIVES; rounds++) {
    const next = pending.pop()!;
    const choices = INNERMOST_BRACES.exec(next)?.[1]!.split(',');
    if (choices) pending.push(...choices.map((each) => next.replace(INNERMOST_BRACES, () => each)));
    else done.add(next);
  }
  return [...done, ...pending];
}

/** Why a pattern would not close what its writer meant it to. */
export function globProblem(glob: string): string | null {
  if (glob.trim() === '') return 'a pattern cannot be empty';
  if (glob.length > 500) return 'a pattern can be 500 characters long at most';
  if (glob.startsWith('!'))
    return 'a pattern cannot start with !, since nothing opens a match again';
  if (glob.includes('\\')) return 'write / between names on every system, and [*] for a plain *';
  if (/[!?*+@]\(.*\)|\{[^,]*\.\.[^,]*\}|\[:\w+:\]/.test(glob))
    return 'only *, **, ?, [abc] and {a,b} have a meaning in a pattern';
  const globs = expandBraces(glob);
  if (globs.length > MOST_ALTERNATIVES || globs.some((each) => INNERMOST_BRACES.test(each)))
    return 'its braces give more than 64 patterns, the limit';
  const ranges = [glob, glob.toUpperCase(), glob.toLowerCase()]
    .flatMap((each) => each.match(/\[[^\]]+\]/g) ?? [])
    .flatMap((letters) => [...letters.slice(1, -1).matchAll(/(.)-(.)/gsu)]);
  if (ranges.some(([, low, high]) => low! > high!)) return 'a range must run upward, as [a-z] does';
  const hasLateDots = globs.some((each) => /[*?[].*\/\.\.?(\/|$)/s.test(each));
  return hasLateDots ? '. and .. cannot follow a wildcard' : null;
}

/** Whether `tokens` match all of `items`, where `star` stands for any run of them. */
function matchesAll(
  tokens: string[],
  items: string[],
  star: string,
  fits: (token: string, item: string) => boolean,
): boolean {
  let [token, item, lastStar, resumeAt] = [0, 0, -1, 0];
  while (item < items.length) {
    if (tokens[token] === star) [lastStar, resumeAt] = [token++, item];
    else if (token < tokens.length && fits(tokens[token]!, items[item]!)) {
      token++;
      item++;
    } else if (lastStar < 0) return false;
    else [token, item] = [lastStar + 1, ++resumeAt];
  }
  return tokens.slice(token).every((rest) => rest === star);
}

function fitsLetter(token: string, letter: string): boolean {
  if (!/^\[.+\]$/s.test(token)) return token === '?' || token === letter;
  const negated = /^\[[!^]./.test(token.slice(0, -1));
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return negated !== ranges.some(([, low, high = low]) => low! <= letter && letter <= high!);
}

const fitsName = (glob: string, name: string): boolean =>
  matchesAll(glob.match(TOKEN) ?? [], [...name], '*', fitsLetter);

/** Whether a path's names match a pattern's, or lie below a match. */
export const isAtOrBelow = (globs: string[], names: string[]): boolean =>
  matchesAll([...globs, '**'], names, '**', fitsName);

/** A pattern's plain start, which names a place, and its names from the first wildcard on. */
export function splitGlob(glob: string): { start: string; globs: string[] } {
  const names = glob.split('/');
  const first = names.findIndex((name) => /[*?[]/.test(name));
  const plain = first < 0 ? names : names.slice(0, first);
  const start = plain.join('/') || (glob.startsWith('/') ? '/' : '.');
  return { start, globs: names.slice(plain.length).filter(Boolean) };
}
