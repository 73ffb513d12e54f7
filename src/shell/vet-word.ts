/** The words that the interpreter expands as bash does. */
import { isGlob, nodesIn, type Part, type Word } from './syntax.ts';
import { UNREADABLE } from './vet-text.ts';

const isOfType = (nodes: { type: string }[], ...types: string[]): boolean =>
  nodes.every(({ type }) => types.includes(type));

/** Where the lexer and the parser disagree, a mark of the shell's own is left in a word's plain text. */
const holdsMarks = (part: Part): boolean =>
  part.type === 'Literal' && /[ \t\n<>|&;()'"`\\]/.test(part.value);

export const isPlainOrStar = (part: Part): boolean =>
  part.type === 'Literal' || (part.type === 'Glob' && part.pattern === '*');

export function gapInWord(word: Word): string | false {
  const { parts } = word;
  const inner = [...nodesIn(word)];
  if (parts.some(({ type }) => type === 'BraceExpansion')) {
    const isPlain = (node: object): boolean =>
      !('value' in node) || /^[\w./+=-]*$/.test(String(node.value));
    if (!isOfType(inner, 'Word', 'Literal', 'BraceExpansion', 'Range') || !inner.every(isPlain))
      return 'braces with more than plain names in them';
  }
  const bare = parts.map((part) => (part.type === 'Literal' ? part.value : '_')).join('');
  if (/\{.*(,|\.\.).*\}/s.test(bare)) return 'braces that the shell cannot read';
  const isList = (node: object): boolean =>
    'parameter' in node && /^[@*]$/.test(String(node.parameter));
  if (
    inner.some(isList) &&
    inner.filter(({ type }) => !['Word', 'DoubleQuoted'].includes(type)).length > 1
  )
    return '$@ inside a word';
  const splits = (part: Part): boolean => /Parameter|Substitution/.test(part.type);
  // The interpreter loses a blank that falls between the two.
  if (parts.some((part, index) => index > 0 && splits(part) && splits(parts[index - 1]!)))
    return 'two unquoted expansions in a row';
  if (parts.some(isGlob) && parts.some(splits)) return 'a pattern beside an unquoted expansion';
  // The interpreter splits `$x` together with a `$` beside it.
  if (parts.some(splits) && parts.some((part) => part.type === 'Literal' && part.value === '$'))
    return UNREADABLE;
  if (parts[0]?.type === 'Literal' && /^~[+-]/.test(parts[0].value)) return '~+';
  return parts.some(holdsMarks) && UNREADABLE;
}
