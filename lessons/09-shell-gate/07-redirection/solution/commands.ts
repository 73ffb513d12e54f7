import { mayRead, mayWrite } from './paths.ts';
import { readLine, type Command } from './read-line.ts';

export type Decision = 'allow' | 'ask' | 'deny';

// Programs that seem only to look at things.
const PROGRAMS =
  'ls cat head tail wc echo grep find sort sed env timeout xargs'.split(
    ' ',
  );

function isAllowed(command: Command): boolean {
  if (command.unread) return false;
  if (!command.reads.every(mayRead)) return false;
  if (!command.writes.every(mayWrite)) return false;
  return PROGRAMS.includes(command.words[0]?.text);
}

/** Allows a line only if it understands every command in it. */
export function decide(line: string): Decision {
  return readLine(line).every(isAllowed) ? 'allow' : 'ask';
}
