import { expand, withAllBelow } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { unwrap, useOf } from './programs.ts';
import { readLine, type Command, type Word } from './read-line.ts';

export type Decision = 'allow' | 'ask' | 'deny';

const NEVER = ['sudo', 'curl', 'wget'];

function strictest(decisions: Decision[]): Decision {
  if (decisions.includes('deny')) return 'deny';
  return decisions.every((each) => each === 'allow') ? 'allow' : 'ask';
}

function judgeFile({ text, isGlob }: Word, descends?: boolean): Decision {
  const paths = isGlob ? expand(text) : [text];
  if (!paths) return 'ask';
  const reached = descends ? paths.flatMap(withAllBelow) : paths;
  return reached.every(mayRead) ? 'allow' : 'deny';
}

function judge(command: Command): Decision {
  const words = unwrap(command.words);
  if (NEVER.includes(words[0]?.text)) return 'deny';
  if (command.unread) return 'ask';
  if (!command.reads.every(mayRead)) return 'deny';
  if (!command.writes.every(mayWrite)) return 'deny';
  const use = useOf(words);
  if (!use) return 'ask';
  return strictest(use.files.map((file) => judgeFile(file, use.descends)));
}

/** Allows a line only if it understands every command in it. */
export function decide(line: string): Decision {
  return strictest(readLine(line).map(judge));
}
