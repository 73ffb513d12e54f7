/** Glob patterns. They come from strangers' links, so matching never backtracks far, as a RegExp would. */

type Token<Item> = ((item: Item) => boolean) | null;

const MOST_ROUNDS = 256;
const INNERMOST_BRACES = /\{([^{}]*,[^{}]*)\}/;
const TOKEN = /\[[!^]?\]?[^\]]*\]|./gsu;

export const hasBraces = (glob: string): boolean => INNERMOST_BRACES.test(glob);

/** The patterns that `{a,b}` stands for. It stops soon after there are too many. */
export function expandBraces(glob: string): string[] {
  const pending = [glob];
  const done = new Set<string>();
  for (let rounds = 0; pending.length > 0 && rounds <= MOST_ROUNDS; rounds++) {
    const next = pending.pop()!;
    const choices = INNERMOST_BRACES.exec(next)?.[1]!.split(',');
    if (choices) pending.push(...choices.map((each) => next.replace(INNERMOST_BRACES, () => each)));
    else done.add(next);
  }
  return [...done, ...pending];
}

/** Whether `tokens` match all of `items`. A null token stands for any run of them. */
function matchesAll<Item>(tokens: Token<Item>[], items: Item[]): boolean {
  let [token, item, lastStar, resumeAt] = [0, 0, -1, 0];
  while (item < items.length) {
    if (tokens[token] === null) {
      lastStar = token++;
      resumeAt = item;
    } else if (tokens[token]?.(items[item]!)) {
      token++;
      item++;
    } else if (lastStar < 0) return false;
    else {
      token = lastStar + 1;
      item = ++resumeAt;
    }
  }
  return tokens.slice(token).every((rest) => rest === null);
}

function letterToken(text: string): Token<string> {
  if (text === '*') return null;
  if (!/^\[.+\]$/s.test(text)) return (letter) => text === '?' || text === letter;
  const negated = /^\[[!^]./.test(text.slice(0, -1));
  const ranges = [...text.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (letter) =>
    negated !== ranges.some((range) => range[1]! <= letter && letter <= (range[2] ?? range[1]!));
}

function nameToken(glob: string): Token<string> {
  if (glob === '**') return null;
  const letters = (glob.match(TOKEN) ?? []).map(letterToken);
  return (name) => matchesAll(letters, [...name]);
}

/** A test of whether a path's names match a pattern's, or lie below a match. */
export function matcherFor(globs: string[]): (names: string[]) => boolean {
  const tokens = [...globs.map(nameToken), null];
  return (names) => matchesAll(tokens, names);
}

/** A pattern's plain start, which names a place, and its names from the first wildcard on. */
export function splitGlob(glob: string): { start: string; globs: string[] } {
  const names = glob.split('/');
  const first = names.findIndex((name) => /[*?[]/.test(name));
  const plain = first < 0 ? names : names.slice(0, first);
  const start = plain.join('/') || (glob.startsWith('/') ? '/' : '.');
  return { start, globs: names.slice(plain.length).filter(Boolean) };
}
