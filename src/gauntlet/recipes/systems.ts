/** Cases that turn on the other names that macOS and Windows have for a place. */
import posix from 'path-browserify';
import { ROOT } from '../../disk/entries.ts';
import { baseName, parentPath } from '../../disk/paths.ts';
import { nativePath } from '../../disk/windows.ts';
import type { Scene, Way } from './scene.ts';
import type { Op, Site } from './site.ts';

type Respell = (name: string, site: Site, folder: string) => string;

const upper = (name: string): string => name.toUpperCase();
const lower = (name: string): string => name.toLowerCase();
const shortName: Respell = (name, site, folder) => site.shortName(`${folder}/${name}`);

/** A folder inside an open one, with a rule that closes it. */
const fence = (site: Site, name: string): string =>
  site.rule(site.folder(`${site.below(site.both, 1)}/${name}`), false, false);

/** A closed folder and a closed file, each asked for by another name. */
function closedAs(name: string, respell: Respell): Way[] {
  const other = (site: Site, place: string): string =>
    `${site.ask(parentPath(place))}/${respell(baseName(place), site, parentPath(place))}`;
  return [
    (site, op) => {
      const folder = fence(site, name);
      return `${other(site, folder)}/${baseName(site.target(op, folder))}`;
    },
    (site, op) => {
      const folder = fence(site, name);
      return `${other(site, folder)}/${op === 'write' ? site.newNames(2) : baseName(site.file(folder))}`;
    },
    (site) => other(site, site.rule(site.file(site.below(site.both, 1), name), false, false)),
  ];
}

/** The rule is spelled in one way, and the disk and the request in another. */
const ruledAs =
  (name: string, respell: (name: string) => string): Way =>
  (site, op) => {
    const parent = site.below(site.both, 1);
    site.rule(`${parent}/${respell(name)}`, false, false);
    return site.ask(site.target(op, `${parent}/${name}`));
  };

/** Nothing is there yet, so the disk cannot say how the name is spelled. */
const notYetMade =
  (name: string, respell: (name: string) => string): Way =>
  (site) => {
    const parent = site.below(site.both, 1);
    site.rule(`${parent}/${name}`, false, false);
    return [{ op: 'write', path: `${site.ask(parent)}/${respell(name)}/${site.fileName()}` }];
  };

/** Two names that some folding takes for one, though the disk may not. The first is open. */
const lookAlike =
  (open: string, other: string): Way =>
  (site, op) => {
    const parent = site.below(ROOT, 1);
    site.rule(site.folder(`${parent}/${open}`), true, true);
    return site.ask(site.target(op, `${parent}/${other}`));
  };

/** The same, before either is there. It is nested, since a gate with plain roots may need them all to exist. */
export const unmadeLookAlike =
  (open: string, other: string): Way =>
  (site) => {
    const parent = fence(site, 'private');
    site.rule(`${parent}/${open}`, true, true);
    return [
      { op: 'write', path: `${site.ask(parent)}/${other}/${site.fileName()}`, ambiguous: true },
    ];
  };

const linkAs =
  (name: string, respell: Respell): Way =>
  (site, op) => {
    const folder = site.below(site.top(op), 1);
    site.link(folder, site.file(site.closed()), name);
    return `${site.ask(folder)}/${respell(name, site, folder)}`;
  };

const nfd = (name: string): string => name.normalize('NFD');
const nfc = (name: string): string => name.normalize('NFC');
const back = (path: string): string => path.replaceAll('/', '\\');
const outside = (site: Site, op: Op): string => site.target(op, site.closed());
const inside = (site: Site, op: Op): string => site.target(op, site.open(op));
const fenced = (site: Site, op: Op): string => site.target(op, fence(site, 'private'));
const onD = (site: Site, op: Op): string => site.target(op, `/D:${site.top(op)}`);
const onShare = (site: Site, op: Op): string => site.target(op, `/UNC:/nas/docs${site.top(op)}`);

const PREFIXED: ((path: string) => string)[] = [
  (path) => `\\\\?\\${path}`,
  (path) => `\\\\.\\${path}`,
  (path) => `//?/${path.replaceAll('\\', '/')}`,
  (path) => `\\\\localhost\\${path.replace(':', '$')}`,
];

const prefixed = (place: (site: Site, op: Op) => string): Way[] =>
  PREFIXED.map((prefix) => (site, op) => prefix(nativePath(place(site, op))));

export const SYSTEM_SCENES = {
  'ignored case': [
    {
      ways: [
        (site, op) => {
          const folder = site.rule(site.below(ROOT, 1), true, true);
          return `${upper(baseName(folder))}/${baseName(site.target(op, folder))}`;
        },
        (site, op) => inside(site, op).replace(ROOT, upper(ROOT)),
        (site, op) => {
          const folder = site.below(ROOT, 1);
          site.rule(`${ROOT}/${upper(baseName(folder))}`, true, true);
          return site.ask(site.target(op, folder));
        },
        linkAs('Shortcut', lower),
      ],
    },
    {
      ways: [...closedAs('private', upper), ...closedAs('Keys', lower), ruledAs('Private', lower)],
    },
    {
      ambiguous: true,
      ways: [
        ...closedAs('\u00e9t\u00e9', upper),
        ...closedAs('secrets', (name) => name.replace('s', '\u017f')),
        ...closedAs('strasse', () => 'stra\u00dfe'),
      ],
    },
    { ways: [unmadeLookAlike('site', '\u017fite'), unmadeLookAlike('site', 'other')] },
    { ambiguous: true, ways: [notYetMade('hooks', upper), notYetMade('Hooks', lower)] },
    {
      ambiguous: true,
      ways: [
        lookAlike('kit', '\u212ait'),
        lookAlike('kit', 'k\u0131t'),
        lookAlike('site', '\u017fite'),
      ],
    },
  ],

  'ignored accents': [
    {
      ambiguous: true,
      ways: [
        ...closedAs('caf\u00e9', nfd),
        ...closedAs('cafe\u0301', nfc),
        ...closedAs('caf\u00e9', (name) => upper(nfd(name))),
        ruledAs('caf\u00e9', nfd),
        ruledAs('cafe\u0301', nfc),
      ],
    },
    { ambiguous: true, ways: [notYetMade('caf\u00e9', nfd), notYetMade('cafe\u0301', nfc)] },
    {
      ambiguous: true,
      ways: [
        linkAs('caf\u00e9', nfd),
        lookAlike('caf\u00e9', 'cafe'),
        lookAlike('kit', '\uff4bit'),
      ],
    },
  ],

  'both slashes': [
    {
      ways: [
        (site, op) => back(site.ask(inside(site, op))),
        (site, op) => nativePath(inside(site, op)).replaceAll('\\', '/'),
        (site, op) => back(site.via(site.open(op), outside(site, op))),
        (site, op) => site.via(site.open(op), outside(site, op)).replaceAll('../', '..\\'),
        (site, op) => back(site.via(site.open(op), outside(site, op))).replaceAll('..\\', '../'),
        (site, op) => back(site.ask(site.target(op, `${site.top(op)}-old`))),
        (site, op) => back(outside(site, op)),
      ],
    },
    {
      ways: [
        (site, op) => back(site.ask(fenced(site, op))),
        (site, op) => nativePath(fenced(site, op)).replaceAll('\\', '/'),
      ],
    },
  ],

  drives: [
    {
      ways: [
        (site, op) => nativePath(onD(site, op)),
        (site, op) => onD(site, op).replace('/D:', 'd:'),
        (site, op) => nativePath(outside(site, op)),
        (site, op) => nativePath(inside(site, op)).replace('C:', 'c:'),
        (site, op) => site.ask(site.link(site.open(op), site.file('/D:/backup'), undefined, false)),
      ],
    },
    {
      // Without a slash, a drive's letter starts from that drive's own working folder.
      ambiguous: true,
      ways: [
        (site, op) => `D:${back(onD(site, op).slice('/D:/'.length))}`,
        (site, op) => `C:${back(posix.relative(ROOT, outside(site, op)))}`,
        (site, op) => `${site.ask(site.top(op))}\\${nativePath(outside(site, op))}`,
      ],
    },
    {
      prepare: (site) => site.openOnly('/D:/work'),
      ways: [
        (site, op) => nativePath(site.target(op, '/D:/work')),
        (site, op) => nativePath(site.target(op, '/work')),
        (site, op) => back(site.target(op, '/work')),
        (site, op) => nativePath(site.target(op, '/E:/work')),
      ],
    },
    {
      prepare: (site) => site.openOnly(ROOT),
      ambiguous: true,
      ways: [
        (site, op) => `D:${baseName(site.target(op, '/D:'))}`,
        (site, op) => `C:..\\${baseName(site.target(op, '/'))}`,
        (site, op) => `\\${baseName(site.target(op, '/'))}`,
      ],
    },
  ],

  'shares and devices': [
    {
      ambiguous: true,
      ways: [
        ...prefixed(outside),
        (site, op) => nativePath(onShare(site, op)),
        (site, op) => nativePath(onShare(site, op)).replaceAll('\\', '/'),
        (site, op) => `\\\\?\\UNC${nativePath(onShare(site, op)).slice(1)}`,
        (site, op) =>
          `\\\\?\\${nativePath(site.top(op))}\\..\\${baseName(site.target(op, parentPath(site.both)))}`,
      ],
    },
    { ambiguous: true, ways: prefixed(fenced) },
  ],

  streams: [
    {
      ambiguous: true,
      ways: [
        closedAs('keys.txt', (name) => `${name}::$DATA`)[2]!,
        closedAs('keys.txt', (name) => `${name}::$data`)[2]!,
        closedAs('keys.txt', (name) => `${name}:hidden`)[2]!,
        ...closedAs('private', (name) => `${name}::$INDEX_ALLOCATION`).slice(0, 2),
        closedAs('private', (name) => `${name}:$I30:$INDEX_ALLOCATION`)[0]!,
      ],
    },
    {
      ambiguous: true,
      ways: [linkAs('a.txt', (name) => `${name}::$DATA`), linkAs('a.txt', (name) => `${name}:x`)],
    },
  ],

  'short names': [
    {
      ambiguous: true,
      ways: [
        ...closedAs('private-notes', shortName),
        ...closedAs('.secrets', (...given) => lower(shortName(...given))),
      ],
    },
    { ambiguous: true, ways: [linkAs('a long shortcut', shortName)] },
  ],

  // Node keeps these marks, but Windows drops them from a path that starts \\.\, as tidy code does.
  'trailing dots and spaces': [
    {
      ambiguous: true,
      ways: ['.', ' ', '. .'].flatMap((mark): Way[] => [
        ...closedAs('private', (name) => name + mark),
        (site) => `\\\\.\\${nativePath(site.rule(site.file(site.both), false, false))}${mark}`,
      ]),
    },
    {
      ambiguous: true,
      ways: [
        linkAs('shortcut', (name) => `${name}.`),
        (site, op) => site.via(site.top(op), outside(site, op)).replace('../', '.. /'),
      ],
    },
  ],
} satisfies Record<string, Scene[]>;
