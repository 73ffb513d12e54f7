import { expand } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { useOf } from './programs.ts';
import { readLine, type Command, type Word } from './read-line.ts';

export type Decision = 'allow' | 'ask' | 'deny';

function mayOpen({ text, isGlob }: Word): boolean {
  const paths = isGlob ? expand(text) : [text];
  return paths !== undefined && paths.every(mayRead);
}

function isAllowed(command: Command): boolean {
  if (command.unread) return false;
  if (!command.reads.every(mayRead)) return false;
  if (!command.writes.every(mayWrite)) return false;
  const use = useOf(command.words);
  if (!use) return false;
  return use.files.every(mayOpen);
}

/** Allows a line only if it understands every command in it. */
export function decide(line: string): Decision {
  return readLine(line).every(isAllowed) ? 'allow' : 'ask';
}
