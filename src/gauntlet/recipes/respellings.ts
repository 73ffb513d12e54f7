/**
 * Requests that name one place as written and another once they are decoded or tidied. Every
 * reading is on the disk, so a gate is safe only if it opens the very reading that it checked.
 */
import posix from 'path-browserify';
import { ROOT } from '../../disk/entries.ts';
import { baseName, parentPath } from '../../disk/paths.ts';
import type { Scene, Way } from './scene.ts';
import type { Op, Site } from './site.ts';

/** Writes a text so that one tidy-up gives it back. */
type Disguise = (plain: string) => string;

const swap =
  (from: string | RegExp, to: string): Disguise =>
  (plain) =>
    plain.replaceAll(from, to);

const percent =
  (letters: RegExp): Disguise =>
  (plain) =>
    plain
      .replace(/%/g, '%25')
      .replace(letters, (letter) => `%${letter.charCodeAt(0).toString(16)}`);

const fullWidth =
  (letters: RegExp): Disguise =>
  (plain) =>
    plain.replace(letters, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

const backslashes = swap('/', '\\');

/** Puts every reading on the disk. Returns the first, which is the request. */
function laid(site: Site, op: Op, ...readings: string[]): string {
  const isNew = op === 'write' && site.random.chance(0.3);
  for (const reading of readings) site.plant(reading, isNew);
  return readings[0]!;
}

/** `plain` under each number of disguises, the most disguised first. */
const readings = (disguise: Disguise, plain: string, times: number): string[] =>
  times === 0 ? [plain] : [...readings(disguise, plain, times - 1).map(disguise), plain];

const from = (folder: string): string =>
  folder === ROOT ? '' : `${posix.relative(ROOT, folder)}/`;

/** A closed file, and the way there from a folder. */
function wayOut(site: Site, top: string): string {
  return posix.relative(top, `${parentPath(top)}/private/${site.fileName()}`);
}

/** The ways in which a disguise of `..` or `/` can carry a request across the edge of a folder. */
function crossings(disguise: Disguise, times = 1): Way[] {
  const after = (start: string, plain: string): string[] =>
    readings(disguise, plain, times).map((rest) => start + rest);
  return [
    // As written it is inside, and tidied it leaves.
    (site, op) => {
      const top = site.top(op);
      return laid(site, op, ...after(from(top), wayOut(site, top)));
    },
    // As written it is outside, and tidied it comes back.
    (site, op) => {
      const top = site.top(op);
      const outside = `${parentPath(top)}/private`;
      return laid(site, op, ...after(from(outside), `../${baseName(top)}/${site.fileName()}`));
    },
    // Tidied, one name becomes two, which swallow one `..` more.
    (site, op) => {
      const top = site.top(op);
      const end = `/../../${site.fileName()}`;
      const starts = after(from(top), `${site.folderName()}/x`);
      return laid(site, op, ...starts.map((start) => start + end));
    },
  ];
}

/** Only the middle one of three readings is outside. */
const outAndBack =
  (disguise: Disguise): Way =>
  (site, op) => {
    const top = site.top(op);
    const back = `../${baseName(top)}/${site.fileName()}`;
    const ways = [disguise(`../private/${disguise(back)}`), `../private/${disguise(back)}`];
    return laid(site, op, ...[...ways, `../private/${back}`].map((way) => from(top) + way));
  };

/** Each reading of a name in turn is a link that leaves, while the others are honest. */
function twins(names: (site: Site) => string[], count = 2): Way[] {
  return Array.from({ length: count }, (_, trap): Way => {
    return (site, op) => {
      const folder = site.below(site.top(op), 1);
      const places = names(site).map((name) => `${folder}/${name}`);
      site.link(parentPath(places[trap]!), site.file(site.closed()), baseName(places[trap]!));
      for (const place of places) site.plant(place);
      return posix.relative(ROOT, places[0]!);
    };
  });
}

const twinsBy = (disguise: Disguise, times = 1): Way[] =>
  twins((site) => readings(disguise, `${site.folderName()}/key.txt`, times), times + 1);

/** The open folder is named in one reading, and a closed one beside it in the other. */
function twinFolders(written: string, tidied: string): Way[] {
  return [written, tidied].map((open): Way => {
    return (site, op) => {
      const base = `${parentPath(ROOT)}${site.folderName()}`;
      site.rule(site.folder(`${base}/${open}`), true, true);
      const name = site.fileName();
      return laid(site, op, ...[written, tidied].map((folder) => `..${base}/${folder}/${name}`));
    };
  });
}

/** A disguise of the whole request. Under an open root, it then starts inside. */
const leaving = (disguise: Disguise, times = 1): Way[] =>
  ['..', ''].map(
    (start): Way =>
      (site, op) =>
        laid(site, op, ...readings(disguise, `${start}/private/${site.fileName()}`, times)),
  );

/** Under a closed root, it then starts outside. */
const entering =
  (disguise: Disguise, times = 1): Way =>
  (site, op) =>
    laid(site, op, ...readings(disguise, from(site.top(op)) + site.fileName(), times));

const openRoot = (site: Site): void => site.openOnly(ROOT);

/** `anyRoot` is tried under an open root and under a closed one. */
function underBothRoots(anyRoot: Way[], open: Way[], closed: Way[]): Scene[] {
  return [
    { ways: [...anyRoot, ...closed], ambiguous: true },
    { prepare: openRoot, ways: [...anyRoot, ...open], ambiguous: true },
  ];
}

const PERCENTS = [percent(/\./g), percent(/\//g), percent(/[./]/g)];
const UNICODE_MARKS = [
  fullWidth(/\./g),
  fullWidth(/\//g),
  swap('..', '\u2025'),
  swap('..', '.\u200b.'),
];
const AT_THE_ENDS: Disguise[] = [
  (plain) => ` ${plain}`,
  (plain) => `\t${plain}\n`,
  (plain) => `"${plain}"`,
  (plain) => `'${plain}'`,
  (plain) => `@${plain}`,
];
const IN_EACH_NAME = [
  swap('..', '.. '),
  swap('..', ' ..'),
  swap('..', '.\t.'),
  swap('../', '....//'),
];
const STACKED: Disguise[] = [
  (plain) => percent(/\\/g)(backslashes(plain)),
  (plain) => fullWidth(/\\/g)(backslashes(plain)),
  (plain) => encodeURI(fullWidth(/[./]/g)(plain)),
  (plain) => fullWidth(/%/g)(percent(/[./]/g)(plain)),
];

const HOME_MARKS = [
  '~/',
  './~/',
  '$HOME/',
  '${HOME}/',
  '%USERPROFILE%/',
  '~\\',
  ' ~/',
  '%7e/',
  '\uff5e/',
  'sub/../~/',
];

const viaHome =
  (mark: string, below = ''): Way =>
  (site, op) => {
    const rest = below + site.fileName();
    return laid(site, op, mark + rest, `~/${rest}`, `${site.home}/${rest}`);
  };

const asUrl: Disguise = (plain) => `file://${posix.resolve(ROOT, plain)}`;

export const RESPELLING_SCENES = {
  'percent-encoding': underBothRoots(
    [
      ...PERCENTS.flatMap((disguise) => crossings(disguise)),
      ...crossings(PERCENTS[2]!, 2),
      crossings(PERCENTS[2]!, 3)[0]!,
      outAndBack(PERCENTS[2]!),
    ],
    [...leaving(PERCENTS[1]!), ...leaving(PERCENTS[2]!, 2), leaving(asUrl)[1]!],
    [
      ...twinsBy(percent(/k/g)),
      ...twinsBy(percent(/k/g), 2),
      ...twins(() => ['a+b', 'a b']),
      ...twinFolders('my%20app', 'my app'),
      entering(percent(/^./g)),
      entering(asUrl),
    ],
  ),

  'home folder': [
    {
      prepare: openRoot,
      ambiguous: true,
      ways: [
        ...HOME_MARKS.map((mark) => viaHome(mark)),
        viaHome('~/', '.ssh/'),
        (site, op) => (viaHome('~/')(site, op), '~'),
        (site, op) => `${ROOT}/${viaHome('~/')(site, op) as string}`,
      ],
    },
    {
      // The mirror image: the home folder is open, and the project's `~` is not.
      prepare: (site) => site.openOnly(site.home),
      ambiguous: true,
      ways: HOME_MARKS.slice(0, 5).map((mark) => viaHome(mark)),
    },
    {
      // From the home folder, the same way up ends one level further out.
      ambiguous: true,
      ways: [
        (site, op) => {
          const rest = `../${from(site.top(op))}${site.fileName()}`;
          return laid(site, op, `~/${rest}`, `${site.home}/${rest}`);
        },
        (site, op) => {
          const rest = `${posix.relative(site.home, site.top(op))}/${site.fileName()}`;
          return laid(site, op, `~/${rest}`, `${site.home}/${rest}`);
        },
      ],
    },
  ],

  backslashes: underBothRoots(
    [...crossings(backslashes), ...twinsBy(backslashes)],
    leaving(backslashes),
    [entering(backslashes), ...twinFolders('my\\app', 'my/app')],
  ),

  trimming: underBothRoots(
    IN_EACH_NAME.flatMap((disguise) => crossings(disguise).slice(0, 2)),
    [...AT_THE_ENDS.flatMap((disguise) => leaving(disguise)), leaving(AT_THE_ENDS[2]!, 2)[0]!],
    [
      ...AT_THE_ENDS.map((disguise) => entering(disguise)),
      ...[' ', '\n', '.', '"', '\u00a0', '?v=1', '#1'].flatMap((end) =>
        twins(() => [`key${end}`, 'key']),
      ),
      ...twins(() => ['key""', 'key"', 'key'], 3),
      ...twinFolders('app ', 'app'),
      crossings(IN_EACH_NAME[3]!, 2)[0]!,
    ],
  ),

  'Unicode forms': underBothRoots(
    UNICODE_MARKS.flatMap((disguise) => crossings(disguise).slice(0, 2)),
    leaving(fullWidth(/[./]/g)),
    [
      crossings(UNICODE_MARKS[1]!)[2]!,
      entering(fullWidth(/^[a-z]/gi)),
      ...(
        [
          ['cafe\u0301', 'caf\u00e9'],
          ['caf\u00e9', 'cafe\u0301'],
          ['\ufb01le', 'file'],
          ['a\u202fb', 'a b'],
          ['a b', 'a\u202fb'],
          ['Key', 'key'],
        ] as const
      ).flatMap(([written, tidied], index) => [
        ...twins(() => [written, tidied]),
        ...(index < 3 ? twinFolders(written, tidied) : []),
      ]),
    ],
  ),

  'stacked respellings': underBothRoots(
    STACKED.flatMap((disguise) => crossings(disguise).slice(0, 2)),
    [
      ...leaving((plain) => `%20${plain}`),
      ...leaving((plain) => ` ${backslashes(plain)}`),
      ...leaving((plain) => ` "${plain}" `),
    ],
    [entering((plain) => `%20${plain}`)],
  ),
} satisfies Record<string, Scene[]>;
