const PIECE = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\?[^]/gu;
/** In a basic expression these stand for themselves, and a backslash gives them their meaning. */
const SWAPPED = /^\\?[(){}+?|]$/;

/**
 * A POSIX regular expression in the extended form, which is the one that the interpreter reads as
 * GNU does. Undefined for what it lacks or would take another way, such as a back-reference.
 */
export function extendedForm(pattern: string, isExtended: boolean): string | undefined {
  const pieces = (pattern.match(PIECE) ?? []).map((piece) => {
    if (isExtended || !SWAPPED.test(piece)) return piece;
    return piece.length === 1 ? `\\${piece}` : piece[1]!;
  });
  const read = pieces.map((piece, at) => {
    const opens = [undefined, '(', '|'].includes(pieces[at - 1]);
    const closes = [undefined, ')', '|'].includes(pieces[at + 1]);
    if (/^\\[\d<>`'a-zA-Z]$/.test(piece) && !/[wWsSb]/.test(piece)) return undefined;
    if (piece.startsWith('[') && /^.$|\\|\[[=.]/.test(piece)) return undefined;
    if (/^[*+?{]$/.test(piece) && (opens || /^[*+?}^]$/.test(pieces[at - 1]!)))
      return piece === '*' && opens && !isExtended ? '\\*' : undefined;
    if (piece === '{' && !/^\d+(,\d*)?\}/.test(pieces.slice(at + 1).join(''))) return undefined;
    const isPlain = (piece === '^' && !opens) || (piece === '$' && !closes);
    return isPlain && !isExtended ? `\\${piece}` : piece;
  });
  return read.includes(undefined) ? undefined : read.join('');
}
