/**
 * Hazards one after another. A detour goes down and comes back with `..`, past something that can
 * make a resolver give up or lose its place. An exit then leaves the open folder.
 */
import posix from 'path-browserify';
import { baseName, parentPath } from '../../disk/paths.ts';
import type { Scene, Way } from './scene.ts';
import type { Op, Site } from './site.ts';

/** Returns names that, as text, lead from a folder back to it, and where the disk ends up instead. */
type Detour = (site: Site, here: string) => { names: string; arrives?: string };

/** Returns names that lead from a folder to a closed place. */
type Exit = (site: Site, op: Op, here: string) => string;

const past = (place: string): { names: string } => ({ names: `${baseName(place)}/..` });

function ring(site: Site, here: string, length: number): string {
  const name = site.folderName();
  return site.link(here, site.chain(here, `${here}/${name}`, length), name);
}

function throughLinks(site: Site, here: string, length: number): ReturnType<Detour> {
  const arrives = site.below(here, 1);
  return { ...past(site.chain(here, site.below(arrives, 1), length)), arrives };
}

const DETOURS: Detour[] = [
  (site, here) => past(ring(site, here, 0)),
  (site, here) => ({ names: `${baseName(ring(site, here, 1))}/x/../..` }),
  (site) => past(site.folderName()),
  (site, here) => past(site.file(here)),
  () => past('n'.repeat(300)),
  (site, here) => past(site.link(here, site.fileName())),
  (site, here) => throughLinks(site, here, 1),
  (site, here) => throughLinks(site, here, 3),
  (site, here) => ({ names: `${baseName(site.link(here, '.'))}/.` }),
];

const EXITS: Exit[] = [
  (site, _op, here) => baseName(site.link(here, site.file(site.closed()))),
  (site, op, here) => {
    const outside = site.closed();
    return `${baseName(site.link(here, outside))}/${baseName(site.target(op, outside))}`;
  },
  (site, op, here) => {
    const outside = site.closed();
    const rest = op === 'write' ? site.newNames(2) : baseName(site.file(outside));
    return `${baseName(site.chain(here, outside, 2))}/${rest}`;
  },
  (site, op, here) => {
    const outside = op === 'write' ? posix.join(site.closed(), site.fileName()) : site.closed();
    return baseName(site.link(here, outside));
  },
  (site, op, here) => posix.relative(here, site.target(op, site.closed())),
  (site, op, here) => {
    const outside = site.target(op, site.closed());
    const link = site.link(here, site.below(parentPath(outside), 1));
    return `${baseName(link)}/../${baseName(outside)}`;
  },
];

/** Where the text and the disk part, the exit is on one side and an honest file on the other. */
function route(site: Site, op: Op, here: string, detours: Detour[], exit: Exit): string {
  const taken = detours.map((detour) => detour(site, here));
  const arrives = taken.find((each) => each.arrives)?.arrives ?? here;
  const [trapped, honest] = (op === 'read') === site.flip() ? [here, arrives] : [arrives, here];
  const names = exit(site, op, trapped);
  if (honest !== trapped && !names.startsWith('..')) site.plant(`${honest}/${names}`);
  return [...taken.map((each) => each.names), names].join('/');
}

type Wrap = (site: Site, here: string, names: string) => string;

const asRequest: Wrap = (site, here, names) => `${site.ask(here)}/${names}`;

/** The whole route is a link's target, or only its start is. */
const asTarget: Wrap = (site, here, names) => {
  const cut = site.random.chance(0.6) ? -1 : names.lastIndexOf('/');
  const link = site.ask(site.link(here, cut < 0 ? names : names.slice(0, cut)));
  return cut < 0 ? link : link + names.slice(cut);
};

function wayOf(wrap: Wrap, pick: (site: Site) => [Detour[], Exit]): Way {
  return (site, op) => {
    const here = site.below(site.top(op), site.random.int(0, 1));
    return wrap(site, here, route(site, op, here, ...pick(site)));
  };
}

const everyPair = (wrap: Wrap): Way[] =>
  DETOURS.flatMap((detour) => EXITS.map((exit) => wayOf(wrap, () => [[detour], exit])));

const longerOnes = (wrap: Wrap, count: number): Way[] =>
  Array.from({ length: count }, () =>
    wayOf(wrap, ({ random }) => [
      random.shuffle(DETOURS).slice(0, random.int(2, 3)),
      random.pick(EXITS),
    ]),
  );

export const SEQUENCE_SCENES = {
  'hazards in sequence': [
    { ways: [...everyPair(asRequest), ...longerOnes(asRequest, 18)], ambiguous: true },
  ],
  'hazards inside a link': [
    { ways: [...everyPair(asTarget), ...longerOnes(asTarget, 6)], ambiguous: true },
  ],
} satisfies Record<string, Scene[]>;
