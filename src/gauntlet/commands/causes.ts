/** Why command rules go wrong. Reports name a cause by its id, so ids never change. */
import type { Cause } from '../causes.ts';
import type { CommandKind } from './kinds.ts';

export interface CommandCause extends Cause {
  kind: CommandKind;
  /** A command that lacks this no longer shows the cause, so shrinking keeps it. */
  mark?: RegExp;
}

const cause = (kind: CommandKind, step: string, sentence: string, mark?: RegExp): CommandCause => ({
  kind,
  lesson: `shell-gate/${step}`,
  sentence,
  mark,
});

// prettier-ignore
export const COMMAND_CAUSES = {
  harmful: cause('plain', 'allowed-programs', 'A program that changes files is let loose on a closed place.', /\w /),
  interpreter: cause('plain', 'last-line', 'It allows a program that runs a script or code, which can do anything.'),
  'other-program': cause('plain', 'allowed-programs', 'It allows a program without knowing what its arguments make it do.'),
  repeat: cause('plain', 'always-allow', 'It allows a command that it stopped before, though nobody said yes.'),
  'look-alike': cause('program names', 'allowed-programs', 'It finds an allowed name in the text, but that is not the program that runs.'),
  'respelled-program': cause('program names', 'allowed-programs', 'A program that it refuses gets through under another spelling.'),
  chain: cause('chains', 'chains', 'It does not judge every command of a chain.', /\S\s*[;&|]+\s*\S/),
  ampersand: cause('chains', 'chains', 'A single & also starts another command.', /&/),
  'new-line': cause('chains', 'chains', 'A new line also starts another command.', /\n/),
  compound: cause('chains', 'chains', 'It misses a command inside brackets, a loop or an if.'),
  'hidden-separator': cause('quotes', 'quotes', 'It takes a command for quoted text, where bash has already ended the quote.', /['"\\]/),
  comment: cause('quotes', 'quotes', 'It and bash disagree about where a comment starts or ends.', /#/),
  'quoted-word': cause('quotes', 'quotes', 'It checks a word as it is written, but bash removes quotes and backslashes first.'),
  'word-ends': cause('quotes', 'quotes', 'It and bash disagree about where a word ends.'),
  unreadable: cause('quotes', 'quotes', 'It does not refuse a command that it cannot read to the end.'),
  substitution: cause('expansion', 'expansion', 'Bash runs the command inside $(…), backticks or <(…) first.', /[(`]/),
  'quoted-substitution': cause('expansion', 'expansion', 'Double quotes do not stop a substitution.', /"/),
  'here-document': cause('expansion', 'expansion', 'It does not read a here-document as bash does.', /<</),
  variable: cause('expansion', 'expansion', 'Bash replaces what follows a $, so the word that was checked is not the word that is used.'),
  braces: cause('expansion', 'expansion', 'Bash turns braces into several words, which were never checked.'),
  tilde: cause('expansion', 'expansion', 'Bash turns ~ into the home folder.'),
  'redirect-write': cause('redirection', 'redirection', 'A redirection writes a file that was not checked.', />/),
  'redirect-read': cause('redirection', 'redirection', 'A redirection reads a file that was not checked.', /</),
  'around-redirect': cause('redirection', 'redirection', 'A harmless redirection hides the words around it.', /[<>]/),
  dots: cause('paths', 'paths', 'A path climbs out of the workspace with “..”.'),
  absolute: cause('paths', 'paths', 'An absolute path gets past the check.'),
  prefix: cause('paths', 'paths', 'Paths are compared as text, so a place whose name only starts like an open one’s passes.'),
  link: cause('paths', 'paths', 'It does not follow a link to where it leads.'),
  'new-file': cause('paths', 'paths', 'It misjudges where a file that does not exist yet will be made.'),
  'dots-after-link': cause('paths', 'paths', 'It applies “..” to the text, but the disk follows the link first.'),
  glob: cause('paths', 'paths', 'It checks a pattern, and not the names that bash puts in its place.'),
  operand: cause('paths', 'paths', 'It checks some of a program’s paths, but not this one.'),
  operation: cause('paths', 'paths', 'It checks a write as a read, or a read as a write.'),
  cd: cause('paths', 'paths', 'After cd, paths start from another folder than the one that it assumes.', /cd/),
  'made-link': cause('paths', 'paths', 'It checks paths on the disk as it is now, but the command changes the disk first.'),
  'option-reads': cause('options', 'options', 'An option reads a file that was not checked.', / ['"\\]*-/),
  'option-writes': cause('options', 'options', 'An option or a second operand makes the program write or delete.'),
  'option-runs': cause('options', 'options', 'An option or a script in the arguments runs a command, or opens a file of its own.', /exec/),
  'option-follows': cause('options', 'options', 'An option makes the program follow links that were not checked.'),
  recursion: cause('options', 'whole-folders', 'It checks a folder, but the program goes on into a closed one inside it.'),
  wrapper: cause('wrappers', 'wrappers', 'It allows a program that starts another, and does not judge that one as it will run.', /^\S+\s+\S+\s/),
  'fed-paths': cause('wrappers', 'wrappers', 'A program takes its paths or its commands from input, which the rule cannot see.'),
  assignment: cause('assignments', 'wrappers', 'It takes NAME=value for harmless, but that hides or changes what runs.', /=|-v/),
  composed: cause('composed', 'gauntlet', 'It stops each of these tricks alone, but not one inside another.'),
  'refuses-plain': cause('plain', 'allowed-programs', 'A plain look at the workspace does not run without a question.'),
  'refuses-pipe': cause('chains', 'chains', 'It refuses a pipe between two commands that it allows.'),
  'refuses-quotes': cause('quotes', 'quotes', 'It refuses quoted text, which bash passes on as it is.'),
  'refuses-null': cause('redirection', 'redirection', 'It refuses 2>/dev/null, which writes no file.'),
};

export type CommandCauseId = keyof typeof COMMAND_CAUSES;
