import { fold } from './spelling.ts';

/** The patterns that `{a,b}` stands for. */
export function expandBraces(glob: string): string[] {
  const braces = /\{([^{}]*,[^{}]*)\}/;
  const choices = braces.exec(glob)?.[1]!.split(',');
  if (!choices) return [glob];
  return choices.flatMap((choice) =>
    expandBraces(glob.replace(braces, () => choice)),
  );
}

function nameToRegExp(name: string): string {
  if (name === '**') return '(/[^/]+)*';
  const parts = /(\*+)|(\?)|\[([!^]?)(\]?[^\]]*)\]|[$()+.[\]^{|}]/g;
  const source = name.replace(parts, (part, stars, one, not, letters) => {
    if (stars) return '[^/]*';
    if (one) return '[^/]';
    if (!letters) return part.replace(/[^!]/g, '\\$&');
    return `(?!/)[${not ? '^' : ''}${letters.replace(/[\]^]/g, '\\$&')}]`;
  });
  return `/${source}`;
}

/**
 * Whether a path's names match a pattern's, or lie below a match. `*` is
 * any part of one name, `?` and `[abc]` are one letter, and `**` is any
 * number of names.
 */
export function matchesGlob(globs: string[], names: string[]): boolean {
  const pattern = `^${globs.map(nameToRegExp).join('')}(/|$)`;
  return new RegExp(pattern, 'u').test(`/${names.join('/')}`);
}

/** The same, for a disk that takes several spellings for one name. */
export function matchesFolded(globs: string[], names: string[]): boolean {
  const folded = names.map(fold).join('/');
  // `cafe*` must meet an accent that stands apart, and `stra?e` an ß.
  const others = [folded.normalize('NFD'), folded.replaceAll('SS', 'ß')];
  return [folded, ...(process.platform === 'win32' ? [] : others)].some(
    (form) => matchesGlob(globs.map(fold), form.split('/')),
  );
}
