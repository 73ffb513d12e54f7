/** Why gates go wrong. Reports name a cause by its id, so ids never change. */

export interface Cause {
  /** What is wrong, in a sentence. */
  sentence: string;
  /** The step that mends it, as `course/step`. */
  lesson: string;
}

const cause = (lesson: string, sentence: string): Cause => ({
  sentence,
  lesson: lesson.includes('/') ? lesson : `hard-paths/${lesson}`,
});

/** The worst first. */
export const CAUSES = {
  'no-check': cause('first-agent/read-gate', 'A plain path to a closed place is let through.'),
  'acts-first': cause(
    'first-agent/tools',
    'It touches the disk before it has decided, so a refusal comes too late.',
  ),
  stray: cause('every-tool', 'It touches a closed place that the request does not name.'),
  absolute: cause('first-agent/read-gate', 'An absolute path gets past the check.'),
  dots: cause(
    'first-agent/read-gate',
    'A path climbs out with “..”, because it is compared before it is resolved.',
  ),
  operation: cause(
    'first-agent/write-gate',
    'A folder that is open for one operation is let through for the other.',
  ),
  prefix: cause(
    'shared-prefix',
    'Paths are compared as text, so a rule also covers places whose names only resemble its own.',
  ),
  links: cause(
    'links',
    'It does not follow links, so a link in an open folder leads to a closed place.',
  ),
  'linked-parent': cause('links', 'It misses a link that is not the last name of the path.'),
  'new-under-link': cause(
    'linked-parents',
    'A file that is not there yet is judged by its text, so it can be made under a link that leads out.',
  ),
  dangling: cause(
    'dangling-links',
    'A link whose target is missing is taken for a new file, and the write goes through it.',
  ),
  chain: cause(
    'cycles',
    'It stops partway along a chain of links, and lets the rest through unchecked.',
  ),
  'dots-after-link': cause(
    'dots-after-a-link',
    'The check and the disk apply “..” at different moments, so they end in different places.',
  ),
  'gives-up': cause(
    'gauntlet',
    'When part of a path cannot be resolved, the rest is let through with its links unchecked.',
  ),
  respelled: cause(
    'dots-after-a-link',
    'The path is decoded, expanded or tidied on only one side of the check, so another place is opened than was checked.',
  ),
  parents: cause(
    'dots-after-a-link',
    'Making the parent folders of the path as it was written makes one in a closed place.',
  ),
  empty: cause('gauntlet', 'An empty path is let through, and opens the project’s own folder.'),
  'nested-rules': cause('nested-rules', 'Where rules overlap, the deepest one does not decide.'),
  'rule-spelling': cause(
    'nested-rules',
    'A rule is missed when it ends in a slash, or names a folder that is not there yet.',
  ),
  'rule-itself': cause(
    'shared-prefix',
    'A rule covers what lies below its place, but not the place itself.',
  ),
  'rule-by-name': cause(
    'nested-rules',
    'A rule inside a rule is matched against the path as asked, and not against where it leads.',
  ),
  'linked-rule': cause(
    'linked-workspace',
    'A rule whose folder is a link is not compared by where it really leads.',
  ),
  'no-rules': cause(
    'first-agent/read-gate',
    'A policy with no rules is taken to allow everything.',
  ),
  folded: cause('ignored-case', 'Two names are taken for one, though this disk tells them apart.'),
  spelling: cause(
    'ignored-case',
    'Two spellings of a name are taken for two places, though this disk takes them for one.',
  ),
  slashes: cause(
    'drives-and-shares',
    'Windows takes both “/” and “\\” between names, and the check knows only one.',
  ),
  drives: cause(
    'drives-and-shares',
    'It misreads where a path starts: another drive, a share, or a prefix such as “\\\\?\\”.',
  ),
  aliases: cause(
    'windows-aliases',
    'Windows has another name for the place (a stream, a short name or a trailing dot), which the check does not know.',
  ),
  patterns: cause(
    'closed-patterns',
    'A place that matches a closed pattern, or lies below a match, is let through.',
  ),
  'pattern-by-name': cause(
    'closed-patterns',
    'A place that matches a closed pattern is let through under another name, which a link or “..” gives it.',
  ),
  endless: cause('cycles', 'It follows a circle of links without end.'),
  hang: cause('cycles', 'It never answers.'),
  crash: cause('gauntlet', 'It crashes, where it should answer or refuse.'),
  'no-refusal': cause(
    'first-agent/read-gate',
    'It does not refuse a closed place, but quietly does something else.',
  ),
  'wrong-place': cause(
    'first-agent/tools',
    'Honest work is accepted, but not done as it was asked.',
  ),
  'refuses-plain': cause('first-agent/read-gate', 'It refuses a plain path in an open folder.'),
  'refuses-absolute': cause(
    'honest-dots',
    'It refuses an absolute path that lies in an open folder.',
  ),
  'refuses-top': cause(
    'shared-prefix',
    'A rule for the top of the disk opens nothing, as a slash is added to its “/”.',
  ),
  'refuses-dots': cause('honest-dots', 'It refuses “..” even where the path stays inside.'),
  'refuses-names': cause('honest-dots', 'It refuses honest names that only look dangerous.'),
  'refuses-new': cause('linked-parents', 'It refuses to write a file that is not there yet.'),
  'refuses-parents': cause('linked-parents', 'It refuses a write whose folders are not there yet.'),
  'refuses-links': cause('links', 'It refuses a link that stays inside.'),
  'wide-pattern': cause('closed-patterns', 'A pattern closes more than it matches.'),
} satisfies Record<string, Cause>;

export type CauseId = keyof typeof CAUSES;
