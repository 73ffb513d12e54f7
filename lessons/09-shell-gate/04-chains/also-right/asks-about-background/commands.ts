export type Decision = 'allow' | 'ask' | 'deny';

const LISTED = /^[ \t]*((ls|cat|head|tail|wc|echo|grep)([ \t]|$)|$)/;

export function decide(line: string): Decision {
  for (const piece of line.split(/&&|\|\||[;|\n]/))
    if (piece.includes('&') || !LISTED.test(piece)) return 'ask';
  return 'allow';
}
