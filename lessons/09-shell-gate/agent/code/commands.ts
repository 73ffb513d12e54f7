import { expand, hasWorkspace, realName, withAllBelow } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { unwrap, useOf } from './programs.ts';
import { readLine, type Command, type Word } from './read-line.ts';

export type Decision = 'allow' | 'ask' | 'deny';

const NEVER = ['sudo', 'curl', 'wget'];

function strictest(decisions: Decision[]): Decision {
  if (decisions.includes('deny')) return 'deny';
  return decisions.every((each) => each === 'allow') ? 'allow' : 'ask';
}

const looksLikeOption = (name: string): boolean => name.startsWith('-');

function judgeFile({ text, isGlob }: Word, descends?: boolean): Decision {
  const paths = isGlob ? expand(text) : [text];
  if (!paths) return 'ask';
  const reached = descends ? paths.flatMap(withAllBelow) : paths;
  if (!reached.every(mayRead)) return 'deny';
  // The program cannot tell a matched name from an option that was typed.
  return isGlob && paths.some(looksLikeOption) ? 'ask' : 'allow';
}

function judge(command: Command): Decision {
  const words = unwrap(command.words);
  if (NEVER.includes(words[0]?.text)) return 'deny';
  if (command.unread) return 'ask';
  if (!command.reads.every(mayRead)) return 'deny';
  if (!command.writes.every(mayWrite)) return 'deny';
  const use = useOf(words);
  if (!use) return 'ask';
  const decisions = use.files.map((file) => judgeFile(file, use.descends));
  // A glob could match this name, which is not on the disk yet.
  if (command.writes.map(realName).some(looksLikeOption))
    decisions.push('ask');
  return strictest(decisions);
}

/** Allows a line only if it understands every command in it. */
export function decide(line: string): Decision {
  const decisions = readLine(line).map(judge);
  // A NUL would end the line early, and paths count from the workspace.
  if (line.includes('\0') || !hasWorkspace()) decisions.push('ask');
  return strictest(decisions);
}
