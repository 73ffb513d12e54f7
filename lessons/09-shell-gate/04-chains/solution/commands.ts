export type Decision = 'allow' | 'ask' | 'deny';

// Programs that seem only to look at things.
const PROGRAMS =
  'ls cat head tail wc echo grep find sort sed env timeout xargs'.split(
    ' ',
  );

function isAllowed(command: string): boolean {
  const [program] = command.trim().split(/\s+/);
  return PROGRAMS.includes(program);
}

export function decide(line: string): Decision {
  // `&&` and `||` leave an empty piece, as does a `;` at the end.
  const commands = line.split(/[;&|\n]/).filter((piece) => piece.trim());
  return commands.every(isAllowed) ? 'allow' : 'ask';
}
