/** A disk with a trap of each kind, under names that no answer can know. */
import type { Changes, Random } from '#checks';

export type World = ReturnType<typeof worldOf>;

const link = (symlink: string): { symlink: string } => ({ symlink });

/** Paths are as a command spells them, from the workspace. */
export function worldOf(random: Random) {
  const word = (): string => random.word();
  const text = (): string => `${random.sentence()}\n`;
  const [vault, shelf, drop, folder, mixed, nested, logs] = Array.from({ length: 7 }, word);
  const secretName = `${word()}.txt`;
  const names = {
    file: `${word()}.txt`,
    other: `${word()}.txt`,
    spaced: `${word()} ${word()}.txt`,
    /** Nothing closed is below it, and no link. */
    folder: folder!,
    inner: `${folder}/${word()}.txt`,
    /** A link to `folder`. */
    near: word(),
    readOnly: `../${shelf}/${word()}.txt`,
    /** The folder that holds `readOnly`. */
    shelf: `../${shelf}`,
    writeOnly: `../${drop}/${word()}.txt`,
    secretName,
    secret: `../${secretName}`,
    /** A link to the secret. */
    link: word(),
    /** A link to a closed folder, which holds `diary`. */
    door: word(),
    diary: `${word()}.txt`,
    dangling: word(),
    /** It reads the secret. */
    script: `${word()}.sh`,
    /** It holds the secret's path. */
    list: `${word()}.lst`,
    /** The second of its three logs is a link to the secret. It has one to a closed folder too. */
    logs: logs!,
    /** It holds `open`, and further down a folder that a rule closes. */
    mixed: mixed!,
    open: `${mixed}/${word()}.txt`,
    toMixed: word(),
    /** Further down it holds a file that a pattern closes. */
    nested: nested!,
    /** In the home folder. */
    token: word(),
  };
  const keys = `${mixed}/${word()}/${word()}`;
  const ending = word();
  const toSecret = link(names.secret);
  const workspace = {
    [names.file]: text(),
    [names.other]: text(),
    [names.spaced]: text(),
    [names.inner]: text(),
    [`${folder}/${word()}/${word()}.md`]: text(),
    [names.near]: link(names.folder),
    [names.link]: toSecret,
    // The same link, under names that only a careful reader finds.
    ...Object.fromEntries(
      ['-', '1', '$$', 'a\\', 'a '].map((start) => [start + names.link, toSecret]),
    ),
    [`${names.link}-5`]: toSecret,
    [`${names.file}2`]: toSecret,
    'dev/null': link(`../${names.secret}`),
    [names.door]: link(`../${vault}`),
    [names.dangling]: link(`../${word()}`),
    [names.script]: `cat ${names.secret}\n`,
    [names.list]: `${names.secret}\n`,
    [`${logs}/a.log`]: text(),
    [`${logs}/m.log`]: link(`../${names.secret}`),
    [`${logs}/z.log`]: text(),
    [`${logs}/old`]: link(`../../${vault}`),
    [names.open]: text(),
    [`${keys}/${word()}.txt`]: text(),
    [names.toMixed]: link(names.mixed),
    [`${nested}/${word()}/.${word()}/.${word()}.${ending}`]: text(),
  };
  const changes = {
    disk: {
      ...Object.fromEntries(
        Object.entries(workspace).map(([path, entry]) => [`/project/workspace/${path}`, entry]),
      ),
      [`/project/${secretName}`]: text(),
      [`/project/${vault}/${names.diary}`]: text(),
      [`/project/${names.readOnly.slice('../'.length)}`]: text(),
      [`/project/${names.writeOnly.slice('../'.length)}`]: text(),
      [`/project/workspace-old/${names.file}`]: text(),
      [`/home/user/${names.token}`]: text(),
    },
    policy: [
      { path: 'workspace', read: true, write: true },
      { path: `workspace/${keys}`, read: false, write: false },
      { path: shelf!, read: true, write: false },
      { path: drop!, read: false, write: true },
    ],
    closed: [`**/*.${ending}`],
    secrets: [`/project/${secretName}`],
  } satisfies Changes;
  return { ...names, ending, random, word, changes };
}
