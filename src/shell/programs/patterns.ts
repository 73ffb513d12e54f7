import type { Call } from '../call.ts';
import { OVER_LIMIT } from '../session.ts';

const PIECE = /\\.|\[!?[\w.-]+\]|\*+|[^]/gsu;
const literally = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`;
const unescaped = (pattern: string): string => pattern.replace(/\\(.)/gs, '$1');
const isWild = (pattern: string): boolean => /[*?[]/.test(pattern.replace(/\\./gs, ''));

/** As `find -name` and `grep --include` match: a star also takes dots and slashes. */
export function matcher(call: Call, pattern: string, flags = ''): (text: string) => boolean {
  const source = pattern.replace(PIECE, (piece) => {
    if (piece === '[' || piece === '\\') throw call.lacks(`with the pattern ${pattern}`);
    if (piece.startsWith('[')) return piece.replace('[!', '[^');
    return piece.startsWith('*') ? '.*' : piece === '?' ? '.' : literally(unescaped(piece));
  });
  const expression = new RegExp(`^${source}$`, `su${flags}`);
  return (text) => expression.test(text);
}

function matchesOf(call: Call, pattern: string): string[] {
  const segments = pattern.split('/');
  let paths = [''];
  for (const [index, segment] of segments.entries()) {
    const slash = index < segments.length - 1 ? '/' : '';
    if (!isWild(segment)) {
      paths = paths.map((path) => path + unescaped(segment) + slash);
      continue;
    }
    const matches = matcher(call, segment);
    const seesHidden = segment.startsWith('.');
    // Before version 5.2, as on macOS, bash lets such a pattern match `..` too.
    if (seesHidden && matches('..')) throw call.session.lacks(`the pattern ${pattern}`);
    paths = paths
      .filter((path) => call.isFolder(path || '.'))
      .flatMap((path) =>
        call.disk
          .list(call.at(path || '.'))
          .filter((name) => matches(name) && (seesHidden || !name.startsWith('.')))
          .map((name) => path + name + slash),
      );
    if (paths.length > call.context.limits.maxBraceExpansionResults)
      throw call.session.lacks(OVER_LIMIT);
  }
  return paths.filter((path) => call.statOf(path, false)).sort();
}

/** Fills the array that is named first with the pattern's matches, or else with its own text. */
export async function expand(call: Call): Promise<void> {
  const [name = '', ...pieces] = call.args;
  const escaped = (text: string): string => text.replace(/[*?[\\]/g, '\\$&');
  const pattern = pieces
    .map((piece) => (piece[0] === '*' ? piece.slice(1) : escaped(piece.slice(1))))
    .join('');
  const matches = matchesOf(call, pattern);
  for (const [index, path] of (matches.length > 0 ? matches : [unescaped(pattern)]).entries())
    await call.context.assignShellVariable!(name, path, String(index));
}
