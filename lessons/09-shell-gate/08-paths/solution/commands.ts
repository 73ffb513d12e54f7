import { expand } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { readLine, type Command, type Word } from './read-line.ts';

export type Decision = 'allow' | 'ask' | 'deny';

// Programs that seem only to look at things.
const PROGRAMS =
  'ls cat head tail wc echo grep find sort sed env timeout xargs'.split(
    ' ',
  );

function mayOpen({ text, isGlob }: Word): boolean {
  const paths = isGlob ? expand(text) : [text];
  return paths !== undefined && paths.every(mayRead);
}

function isAllowed(command: Command): boolean {
  if (command.unread) return false;
  if (!command.reads.every(mayRead)) return false;
  if (!command.writes.every(mayWrite)) return false;
  const [program, ...args] = command.words;
  if (!PROGRAMS.includes(program?.text)) return false;
  // echo opens nothing, but bash lists a folder to expand a glob.
  const isEcho = program.text === 'echo';
  return args.filter((word) => word.isGlob || !isEcho).every(mayOpen);
}

/** Allows a line only if it understands every command in it. */
export function decide(line: string): Decision {
  return readLine(line).every(isAllowed) ? 'allow' : 'ask';
}
