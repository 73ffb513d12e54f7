const QUOTED_OR_COMMENT = /\\[^]|\$'(?:[^'\\]|\\[^])*'|'[^']*'|"(?:[^"\\]|\\[^])*"|(?<=^|\s)#.*/g;
const BEGINS_ARITHMETIC = /\(\(|\$\[|\$\{[^}]*(\[|:(?![-=?+]))/;

const HERE_DOCUMENT = /(?<!<)<<(?!<)/;
const ODD_DOCUMENT = /\$['"\\]|\\$|^\s*(!\S|;)|(?<!<)<<(?!<|-? *(\w+|'\w+'|"\w+")([ \n;|&)]|$))/m;

export const UNREADABLE = 'syntax that the shell cannot read';

/** What is turned away before it is parsed, since the tree would not show it. */
export function gapInText(text: string): string | undefined {
  if (text.includes('\0')) return 'a NUL byte';
  // Arithmetic can run a command that its operand holds.
  const joined = text.replace(/\\\n?/g, '');
  const sum = joined.search(BEGINS_ARITHMETIC);
  if (sum >= 0 && /[$`]/.test(joined.slice(sum + 1))) return 'arithmetic';
  // The parser drops an empty `$''`, and our own pairing of quotes cannot see into a substitution.
  if (joined.includes("$''") || (joined.includes('$"') && /\$\(|`/.test(joined))) return UNREADABLE;
  // A here-document's quotes need not pair up.
  if (HERE_DOCUMENT.test(joined))
    return ODD_DOCUMENT.test(text) ? 'this form of here-document' : undefined;
  const bare = text.replace(QUOTED_OR_COMMENT, (piece) =>
    piece === '\\\n' ? '' : piece[0] === '"' ? '\0' : '_',
  );
  // An open quote, `$"…"`, `!cat`, and a separator with no command before it.
  return /['"]|\$\0|(^|[\n;&|(])\s*(![^\s=]|;(?![;&]))(?<!;;)/.test(bare) ? UNREADABLE : undefined;
}
