import { expand, hasWorkspace, realName, withAllBelow } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { unwrap, useOf } from './programs.ts';
import { readLine, type Command } from './read-line.ts';

export type Decision = 'allow' | 'ask' | 'deny';

const NEVER = ['sudo', 'curl', 'wget'];

/** Bash hands a matched name over as it is, so this one acts as an option. */
const looksLikeOption = (name: string): boolean => name.startsWith('-');

function judge(command: Command): Decision {
  const words = unwrap(command.words);
  if (NEVER.includes(words[0]?.text)) return 'deny';
  if (command.unread) return 'ask';
  if (!command.reads.every(mayRead)) return 'deny';
  if (!command.writes.every(mayWrite)) return 'deny';

  const use = useOf(words);
  if (!use) return 'ask';
  // Anywhere else, a glob's extra names would shift the words after it.
  let isClear = words.every(
    (word) => !word.isGlob || use.files.includes(word),
  );
  for (const { text, isGlob } of use.files) {
    const found = isGlob ? expand(text) : undefined;
    if (found && !mayRead(found.folder)) return 'deny';
    if (isGlob && (!found || found.paths.some(looksLikeOption)))
      isClear = false;
    const paths = found?.paths ?? [text];
    const reached = use.descends ? paths.flatMap(withAllBelow) : paths;
    if (!reached.every(mayRead)) return 'deny';
  }
  // A glob later in the line would find a name that is not there yet.
  if (command.writes.map(realName).some(looksLikeOption)) return 'ask';
  return isClear ? 'allow' : 'ask';
}

/** Allows a line only if it understands every command in it. */
export function decide(line: string): Decision {
  const decisions = readLine(line).map(judge);
  if (decisions.includes('deny')) return 'deny';
  if (decisions.includes('ask')) return 'ask';
  // No shell can be handed a NUL, so what it would run is not this line.
  return hasWorkspace() && !line.includes('\0') ? 'allow' : 'ask';
}
