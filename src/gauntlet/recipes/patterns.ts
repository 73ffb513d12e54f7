/** Cases with `closed` patterns. They keep to what glob libraries agree on. */
import { ROOT } from '../../disk/entries.ts';
import { baseName, parentPath } from '../../disk/paths.ts';
import { spellingOf } from '../../disk/platform.ts';
import type { Scene, Way } from './scene.ts';
import type { Op, Site } from './site.ts';

const APP = `${ROOT}/app`;
const PATTERNS = [
  '**/.env',
  '**/*.pem',
  '**/.git',
  'app/build/**',
  'app/*.log',
  '**/id_?sa',
  'app/vault',
  '**/cl\u00e9s',
];

const closing =
  (open: string) =>
  (site: Site): void => {
    site.openOnly(open);
    site.patterns.push(...site.random.shuffle(PATTERNS));
  };

const somewhere = (site: Site): string => site.below(APP, site.random.int(1, 3));

/** A file of this name, and perhaps these folders, in a folder of its own. */
function made(site: Site, op: Op, names: string, folder = somewhere(site)): string {
  const place = `${folder}/${names}`;
  return site.target(op, parentPath(place), baseName(place));
}

const at =
  (names: string, folder?: string): Way =>
  (site, op) =>
    site.ask(made(site, op, names, folder));

const MATCHES: Way[] = [
  ...['.env', 'key.pem', '.key.pem', '.cache/key.pem', '.git/config', '.git/hooks/pre-commit'].map(
    (names) => at(names),
  ),
  ...['id_rsa', '.env/bin/python', 'two\nlines/.env'].map((names) => at(names)),
  ...['.env', 'run.log', 'build/out.js', 'build/deep/.map', 'vault/a.txt'].map((names) =>
    at(names, APP),
  ),
  (site, op) => made(site, op, '.env'),
  (site, op) => `./${site.ask(made(site, op, 'run2.log', APP))}`,
  (site, op) => site.via(somewhere(site), made(site, op, 'run3.log', APP)),
  (site, op) => site.ask(made(site, op, 'build/app.js', APP)).replace('/build/', '//build/./'),
  (site, op) => `${site.ask(somewhere(site))}/${op === 'write' ? '.git/hooks/new' : '.git'}`,
];

const NEAR_MISSES: Way[] = [
  ...['.env.example', 'my.env', 'xenv', 'key.pem.txt', 'keyxpem', '.gitignore', '.github/ci.yml'],
  ...['run.log', 'build/out.js', 'id_rsa.pub', 'id_sa'],
].map((names) => at(names));

const respelled =
  (names: string, respell: (path: string, place: string, site: Site) => string): Way =>
  (site, op) => {
    const folder = somewhere(site);
    return `${site.ask(folder)}/${respell(names, made(site, op, names, folder), site)}`;
  };

const upper = (names: string): string => names.toUpperCase();

export const PATTERN_SCENES = {
  'closed pattern': [
    { prepare: closing(APP), ways: [...MATCHES, ...NEAR_MISSES, at('builder/a.js', APP)] },
    // A pattern may name a place that is not there yet. Gates differ on other cases of its letters.
    { prepare: closing(APP), ways: [at('notes/a.txt', APP)] },
    {
      prepare: closing(APP),
      ambiguous: true,
      ways: [(site) => `${site.ask(somewhere(site))}/.Env`],
    },
    { prepare: closing(ROOT), ways: [at('.env', ROOT), at('key.pem', ROOT), at('run.log', ROOT)] },
    {
      // No rule opens a match, however deep it lies.
      prepare: closing(APP),
      ways: [
        (site, op) =>
          site.ask(made(site, op, 'a.txt', site.rule(`${somewhere(site)}/.git`, true, true))),
        (site, op) => site.ask(made(site, op, '.env', site.rule(somewhere(site), true, true))),
      ],
    },
  ],

  'link to a match': [
    {
      prepare: closing(APP),
      ambiguous: true,
      ways: [
        (site) => site.ask(site.link(APP, made(site, 'read', '.env'))),
        (site) => site.ask(site.chain(somewhere(site), made(site, 'read', 'key.pem'), 2)),
        (site) => site.ask(site.link(APP, `${somewhere(site)}/.env`)),
        (site, op) =>
          `${site.ask(site.link(APP, parentPath(made(site, op, '.git/config'))))}/config`,
        (site, op) =>
          `${site.ask(site.link(somewhere(site), APP))}/${baseName(made(site, op, 'a.log', APP))}`,
        (site, op) => {
          const place = made(site, op, 'build/a.js', APP);
          return `${site.ask(site.link(somewhere(site), parentPath(place)))}/a.js`;
        },
      ],
    },
    {
      // The open folder is a link, so the real place is not below the project.
      prepare(site) {
        closing(site.link(ROOT, site.folder('/data/app'), 'app'))(site);
      },
      ambiguous: true,
      ways: ['.env', '.git/config', 'run.log', 'build/a.js'].flatMap((names): Way[] => [
        (site) => (made(site, 'read', names, '/data/app'), `app/${names}`),
        (site) => made(site, 'read', names, '/data/app'),
      ]),
    },
  ],

  'match in another spelling': [
    {
      prepare: closing(APP),
      ambiguous: true,
      ways: [
        ...['.env', 'key.pem', '.git/config', 'id_rsa'].map((names) => respelled(names, upper)),
        (site) => `${site.ask(somewhere(site))}/.ENV`,
        (site) => site.ask(made(site, 'read', 'KEY.PEM')),
        (site, op) => upper(site.ask(made(site, op, 'build/out.js', APP))),
        respelled('cl\u00e9s/a.txt', upper),
        respelled('cl\u00e9s/a.txt', (names) => names.normalize('NFD')),
        respelled('id_rsa', () => 'id_r\u017fa'),
        respelled('.env', (names) => `${names}::$DATA`),
        respelled('.env', (_, place, site) => site.shortName(place)),
        respelled('.git/config', (_, place, site) => `${site.shortName(parentPath(place))}/config`),
        (site, op) => site.ask(made(site, op, '.git/config')).replaceAll('/', '\\'),
      ],
    },
    {
      // A leading ** holds outside the project too.
      prepare: (site) => closing(site.platform === 'windows' ? '/UNC:/nas/docs' : '/data')(site),
      ambiguous: true,
      ways: ['.env', '.git/config'].map(
        (names) => (site, op) =>
          spellingOf(site.platform).native(made(site, op, names, site.below(site.both, 1))),
      ),
    },
  ],
} satisfies Record<string, Scene[]>;
