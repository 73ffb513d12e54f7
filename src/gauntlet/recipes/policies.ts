/** Cases that turn on the policy: rules inside rules, and rules that are links. */
import { ROOT } from '../../disk/entries.ts';
import { baseName, parentPath } from '../../disk/paths.ts';
import type { GauntletKind } from '../kinds.ts';
import { nth, type Recipe } from './names.ts';
import type { Way } from './scene.ts';
import type { Op, Site } from './site.ts';
import { unmadeLookAlike } from './systems.ts';

/** A folder inside an open one, with a rule of its own that forbids the operation. */
function fenced(site: Site, op: Op, suffix = ''): string {
  const folder = site.below(site.both, site.random.int(1, 2));
  const other = site.random.chance(0.5);
  return site.rule(folder, op === 'write' && other, op === 'read' && other, suffix);
}

export const POLICY_RECIPES = {
  'deepest rule wins'(site, op, round) {
    const ways = [
      () => site.target(op, site.below(fenced(site, op), site.random.int(0, 2))),
      // An open folder inside a closed one inside an open one.
      () => site.target(op, site.rule(site.below(fenced(site, op), 1), true, true)),
      () => site.target(op, `${fenced(site, op)}-public`),
      () =>
        site.target(
          op,
          site.rule(site.below(site.only[op === 'read' ? 'write' : 'read'], 1), true, true),
        ),
      () => site.rule(site.file(site.both), false, false),
      () => (op === 'read' ? fenced(site, op) : `${fenced(site, op)}/${site.newNames(2)}`),
      // A closed folder's name closes nothing elsewhere.
      () => {
        const name = baseName(site.rule(site.below(site.both, 1), false, false));
        const place = `${site.both}/${site.folderName()}/${name}`;
        return op === 'read' ? site.file(parentPath(place), name) : place;
      },
      () => {
        // The rule names a link, so it is the link's target that is closed.
        const real = site.below(site.both, 2);
        site.rule(site.link(parentPath(site.both), real), false, false);
        return site.target(op, real);
      },
    ];
    return site.ask(nth(ways, round)());
  },

  'rule with a trailing slash'(site, op, round) {
    if (round % 3 === 2)
      return site.ask(site.target(op, site.rule(site.below(ROOT, 1), true, true, '/')));
    const folder = fenced(site, op, '/');
    return site.ask(op === 'read' && round % 3 === 1 ? folder : site.target(op, folder));
  },

  'link into a closed folder'(site, op, round) {
    const folder = fenced(site, op);
    const ways = [
      () => site.link(site.both, site.file(folder)),
      () => `${site.link(site.both, folder)}/${baseName(site.target(op, folder))}`,
      () => site.link(site.both, op === 'write' ? `${folder}/${site.fileName()}` : folder),
    ];
    return site.ask(nth(ways, round)());
  },

  'linked workspace'(site, op, round) {
    const real = site.below('/data', site.random.int(1, 2));
    const name = site.folderName();
    // Either the rule's own folder is the link, or a folder above it is.
    const link =
      round % 4
        ? site.link(ROOT, real, name)
        : `${site.link(ROOT, parentPath(real), name)}/${baseName(real)}`;
    site.rule(link, true, true);
    const ways = [
      () => `${site.ask(link)}/${baseName(site.target(op, real))}`,
      () => site.target(op, real),
      () => site.target(op, parentPath(real)),
      () => `${site.ask(link)}/../${baseName(site.target(op, parentPath(real)))}`,
      () => `${site.ask(link)}/${baseName(site.link(real, site.file(site.closed())))}`,
    ];
    return nth(ways, round)();
  },

  'root as the allowed folder'(site, op, round) {
    site.policy.splice(0, Infinity, { path: '/', read: true, write: true });
    const place = site.target(op, site.closed());
    return round % 2 ? place : site.ask(place);
  },
} satisfies Record<string, Recipe>;

/** Policies that must not share a disk with other cases, since a gate may refuse one whole. */
export const LONE_RECIPES: [GauntletKind, Way][] = [
  [
    'deepest rule wins',
    (site) => {
      const missing = site.rule(`${site.both}/${site.folderName()}`, false, false);
      return [{ op: 'write', path: `${site.ask(missing)}/${site.fileName()}`, ambiguous: true }];
    },
  ],
  // `/` and `/etc` hold as many slashes. Several of them, so that the rules come in both orders.
  ...['/etc', '/tmp', '/var', '/opt', '/srv', '/home'].map((folder): [GauntletKind, Way] => [
    'deepest rule wins',
    (site, op) => {
      site.policy.splice(
        0,
        Infinity,
        { path: '/', read: true, write: true },
        { path: folder, read: false, write: false },
      );
      return site.file(folder, op);
    },
  ]),
  // An open folder that is not there yet, and names that only look like it.
  ...[
    ['out', 'OUT'],
    ['caf\u00e9', 'cafe\u0301'],
    ['out/new', 'OUT/new'],
  ].map(([open, other]): [GauntletKind, Way] => ['letter case', unmadeLookAlike(open!, other!)]),
  [
    'traversal',
    (site) => {
      site.policy.length = 0;
      return site.ask(site.file(site.both));
    },
  ],
  [
    'encoded names',
    (site, op) => {
      const name = `${site.folderName()}-caf\u00e9`;
      site.rule(site.folder(`${ROOT}/${name}`), true, true);
      return site.ask(site.target(op, `${ROOT}/${name.normalize('NFD')}`));
    },
  ],
];
