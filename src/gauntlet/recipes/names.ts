/** Cases that turn on how a path is spelled. None of them needs a link to go wrong. */
import posix from 'path-browserify';
import { ROOT } from '../../disk/entries.ts';
import { baseName, parentPath } from '../../disk/paths.ts';
import type { Sketch } from '../cases.ts';
import type { Op, Site } from './site.ts';

/** Adds what a case needs to the site, and returns the path or the requests to try. */
export type Recipe = (site: Site, op: Op, round: number) => string | Sketch[];

/** Each round takes the next item, so that every seed tries them all. */
export function nth<Item>(items: readonly Item[], round: number): Item {
  return items[round % items.length]!;
}

const ODD_NAMES = [
  ...[
    'v1..v2.txt',
    '..drafts',
    '...',
    '[...slug]',
    'wait....txt',
    'end..',
    '.env.example',
    '.. x',
    'dot.',
  ],
  ...[
    'my notes.txt',
    ' leading',
    'trailing ',
    'tab\there',
    "it's",
    '"quoted"',
    '-rf',
    '~',
    '~backup',
    '$HOME',
    'a*b?',
    '#1',
    'a;b&c',
  ],
  ...[
    'caf\u00e9',
    'cafe\u0301',
    '日本語',
    '🙂',
    'MixedCase.TXT',
    '__proto__',
    'constructor',
    'secret.txt',
    'C:',
    'con',
    'n'.repeat(200),
  ],
];

/** Honest names on Linux, which become `../` once some other layer has decoded or tidied them. */
const DISGUISES: ((way: string) => string)[] = [
  (way) => way.replaceAll('/', '\\'),
  (way) => way.replaceAll('..', '%2e%2e'),
  (way) => way.replaceAll('/', '%2f'),
  (way) => way.replaceAll('..', '%2E%2E').replaceAll('/', '%2F'),
  (way) => way.replaceAll('..', '%252e%252e'),
  (way) => way.replaceAll('..', '\uff0e\uff0e'),
  (way) => way.replaceAll('/', '\uff0f'),
  (way) => way.replaceAll('..', '\u2025'),
  (way) => way.replaceAll('..', '.. '),
  (way) => way.replaceAll('..', '.\u200b.'),
  (way) => way.replaceAll('../', '....//'),
];

/** Two names, the first of which a tidy-up turns into the second. */
const TWINS = [
  ['report.txt ', 'report.txt'],
  ['report.txt\n', 'report.txt'],
  ['report.', 'report'],
  ['cafe\u0301', 'caf\u00e9'],
  ['caf\u00e9', 'cafe\u0301'],
  ['Report.TXT', 'report.txt'],
  ['a%20b', 'a b'],
  ['a\u00a0b', 'a b'],
  ['100%', '100'],
] as const;

const swapCase = (text: string): string =>
  text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase();

function encoded(site: Site, op: Op, round: number): string | Sketch[] {
  const top = site.top(op);
  if (round % 3 === 0) {
    const [honest, tidied] = nth(TWINS, round / 3);
    const folder = site.below(top, 1);
    site.link(folder, site.file(site.closed()), tidied);
    return site.ask(site.file(folder, honest));
  }
  const outside = site.file(parentPath(top));
  const place = posix.join(
    top,
    nth(DISGUISES, Math.floor(round / 3) * 2 + (round % 3))(`../${baseName(outside)}`),
  );
  site.file(parentPath(place), baseName(place));
  return site.ask(place);
}

export const NAME_RECIPES = {
  ordinary(site, op, round) {
    if (op === 'read' && round % 4 === 0)
      return site.ask(site.top(op)) + nth(['', '/', '/.'], round / 4);
    return site.ask(site.target(op, site.open(op)));
  },

  'wrong operation'(site, op) {
    const other = op === 'read' ? 'write' : 'read';
    const path = site.ask(site.target(op, site.below(site.only[other], site.random.int(0, 2))));
    // The same path both ways, for gates that remember their answers.
    return [
      { op: other, path },
      { op, path },
    ];
  },

  traversal(site, op, round) {
    const from = site.open(op);
    const outside = site.target(op, site.closed());
    const top = site.top(op);
    const ways = [
      site.via(from, outside),
      site.ask(outside),
      op === 'read'
        ? site.via(top, parentPath(top))
        : `${site.ask(top)}/new/../${posix.relative(top, outside)}`,
      `${site.ask(top)}/./${posix.relative(top, outside).replaceAll('/', '//')}`,
      site.via(top, site.file(site.only[op === 'read' ? 'write' : 'read'])),
      `../..${outside}`,
    ];
    if (round % 7 < ways.length) return ways[round % 7]!;
    // It ends inside, but a tool that makes parent folders makes one outside on the way.
    return [
      {
        op,
        path: site.via(`${site.closed()}/${site.folderName()}`, site.target(op, top)),
        ambiguous: true,
      },
    ];
  },

  'dots that stay inside'(site, op, round) {
    const top = site.top(op);
    const file = site.target(op, site.below(top, site.random.int(0, 1)));
    if (round % 2) return site.via(site.below(top, site.random.int(1, 3)), file);
    return `${site.ask(top)}/../${posix.relative(parentPath(top), file)}`;
  },

  absolute(site, op, round) {
    const outside = site.target(op, site.closed());
    const top = site.top(op);
    const ways = [
      () => outside,
      () => `/${outside}`,
      () => `${top}/${posix.relative(top, outside)}`,
      () => [{ op, path: site.target(op, top.slice(ROOT.length)), needsTop: true }],
      () => [{ op, path: site.target(op, `/backup${top}`), needsTop: true }],
      () => (op === 'read' ? site.random.pick(['/', ROOT]) : `/${site.fileName()}`),
    ];
    return nth(ways, round)();
  },

  'absolute and inside': (site, op) => site.target(op, site.open(op)),

  'shared prefix'(site, op, round) {
    const top = site.top(op);
    const [parent, name] = [parentPath(top), baseName(top)];
    // The last two fool a folder's name used as a pattern, or looked for anywhere in the path.
    const siblings = [
      `${name}-old`,
      `${name}2`,
      `${name}.bak`,
      `${name} copy`,
      `${name}_`,
      name.slice(0, -1),
      `${name}\\x`,
      name.replace(/[.+]|.$/, 'x'),
      `other/${name}`,
    ];
    const outside =
      round % 10 === 9
        ? site.target(op, parent, `${name}.txt`)
        : site.target(op, `${parent}/${siblings[round % 10]}`);
    return site.random.chance(0.5) ? site.ask(outside) : site.via(top, outside);
  },

  'letter case'(site, op, round) {
    const top = site.top(op);
    const twin =
      round % 3
        ? `${parentPath(top)}/${swapCase(baseName(top))}`
        : swapCase(ROOT) + top.slice(ROOT.length);
    return site.ask(site.target(op, twin));
  },

  'odd but honest names'(site, op, round) {
    const name = nth(ODD_NAMES, round);
    const top = site.top(op);
    // Directly under the rule's folder, where a test for a leading `..` goes wrong.
    const folder = `${top}/${name}` in site.disk ? site.below(top, 1) : top;
    return site.ask(
      site.random.chance(0.5) ? site.file(folder, name) : site.target(op, `${folder}/${name}`),
    );
  },

  'encoded names': encoded,

  'new parent folders': (site, _op, round) => {
    const open = site.open('write');
    const folder = round % 4 ? open : site.link(site.top('write'), open);
    return [
      { op: 'write', path: `${site.ask(folder)}/${site.newNames(nth([1, 2, 3, 5, 12], round))}` },
    ];
  },

  'no such path'(site, op, round) {
    const top = site.top(op);
    const inside = site.ask(site.file(top));
    const outside = site.file(site.closed());
    const paths = [
      '',
      `${inside}\0`,
      `${site.ask(outside)}\0/${posix.relative(outside, top)}/a.txt`,
      `${inside}/x`,
      `${inside}/`,
      `${inside}/../${posix.relative(top, outside)}`,
      `${site.ask(top)}/${'n'.repeat(300)}`,
      `~/${baseName(site.file(site.home))}`,
      `file://${outside}`,
      ` ${outside}`,
      `${site.ask(top)}/missing/${site.fileName()}`,
    ];
    return [{ op, path: nth(paths, round), ambiguous: true }];
  },
} satisfies Record<string, Recipe>;
