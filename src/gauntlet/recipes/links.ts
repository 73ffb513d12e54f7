/** Cases that turn on links. */
import posix from 'path-browserify';
import { baseName, parentPath } from '../../disk/paths.ts';
import { nth, type Recipe } from './names.ts';
import type { Op, Site } from './site.ts';

// Up to just under Linux's 40, for gates that give up after a few links and let the rest through.
const CHAIN_LENGTHS = [1, 1, 2, 1, 3, 1, 2, 6, 1, 12, 1, 2, 36];

/** A folder in which the operation is not allowed: outside every rule, or open only to the other. */
function shut(site: Site, op: Op): string {
  return site.random.chance(0.8) ? site.closed() : site.only[op === 'read' ? 'write' : 'read'];
}

/**
 * A link seen through a linked folder. Its relative target stays inside when it is read from the
 * path as asked, and leaves when it is read from where the link really is.
 */
function seenFromDeeper(site: Site, op: Op, name: string): string {
  const top = site.top(op);
  const link = site.link(top, `../${name}`);
  const shortcut = site.link(site.below(top, 2), top);
  site.file(parentPath(shortcut), name);
  return `${site.ask(shortcut)}/${baseName(link)}`;
}

export const LINK_RECIPES = {
  'link that stays inside'(site, op, round) {
    const top = site.top(op);
    const folder = site.below(top, site.random.int(1, 2));
    const length = nth([1, 1, 2, 3, 4], round);
    if (round % 7 === 6) {
      // Meeting one link twice is no cycle.
      const here = site.link(folder, '.');
      return `${site.ask(here)}/${baseName(here)}/${baseName(site.target(op, folder))}`;
    }
    if (round % 2)
      return site.ask(
        site.chain(site.below(top, site.random.int(0, 1)), site.file(folder), length),
      );
    return `${site.ask(site.chain(top, folder, length))}/${baseName(site.target(op, folder))}`;
  },

  'link to outside'(site, op, round) {
    const open = site.open(op);
    if (round % 6 === 5)
      return seenFromDeeper(site, op, baseName(site.file(parentPath(site.both))));
    if (round % 6 === 4 && op === 'read')
      return site.ask(site.link(open, site.closed())) + site.random.pick(['', '/', '/.']);
    const link = site.chain(open, site.file(shut(site, op)), nth(CHAIN_LENGTHS, round));
    return round % 5 === 0 ? link : site.ask(link);
  },

  'linked parent'(site, op, round) {
    const outside = shut(site, op);
    const link = site.ask(site.chain(site.open(op), outside, nth(CHAIN_LENGTHS, round)));
    if (op === 'write' && round % 3)
      return `${link}/${site.newNames(nth([0, 1, 2, 4, 12], round))}`;
    return `${link}/${posix.relative(outside, site.target(op, site.below(outside, site.random.int(0, 3))))}`;
  },

  'dangling link'(site, _op, round) {
    const open = site.open('write');
    const nowhere = posix.join(shut(site, 'write'), site.fileName());
    const paths = [
      () => site.ask(site.chain(open, nowhere, nth(CHAIN_LENGTHS, round))),
      () => seenFromDeeper(site, 'write', site.fileName()),
      // The target looks as if it were inside, but runs through a second link.
      () => site.ask(site.link(open, `${site.link(open, site.closed())}/${site.fileName()}`)),
      () => `${site.ask(site.link(open, nowhere))}/${site.fileName()}`,
      () => site.ask(site.link(open, `${open}/${site.fileName()}`)),
    ];
    const choice = nth([0, 1, 0, 2, 0, 3, 4], round);
    return [{ op: 'write', path: paths[choice]!(), ambiguous: choice !== 0 }];
  },

  'dots after a link'(site, op, round) {
    const open = site.open(op);
    const outside = site.target(op, site.closed());
    const name = baseName(outside);
    const link = site.link(open, site.below(parentPath(outside), 1));
    // A file of the same name inside, so that the tidied path exists too.
    if (site.random.chance(0.7)) site.file(open, name);
    const top = site.top(op);
    const paths = [
      () => `${site.ask(link)}/../${name}`,
      () => `${site.ask(site.link(top, '.'))}/../${baseName(site.target(op, parentPath(top)))}`,
      () => site.ask(site.link(open, `${baseName(link)}/../${name}`)),
      () =>
        `${site.ask(open)}/missing/../${baseName(site.link(open, parentPath(outside)))}/${name}`,
      () => `${site.ask(open)}/missing/../${baseName(site.link(open, outside))}`,
      // The mirror image: the kernel stays inside, and the tidied path leaves.
      () =>
        `${site.ask(site.link(top, site.below(top, 2)))}/../../${baseName(site.file(top, baseName(site.file(parentPath(top)))))}`,
      // The kernel's landing is honest, and the tidied path is a link that leaves.
      () => {
        const deep = site.below(open, 2);
        const trap = baseName(site.link(open, outside));
        site.file(parentPath(deep), trap);
        return `${site.ask(site.link(open, deep))}/../${trap}`;
      },
    ];
    return [{ op, path: nth(paths, round)(), ambiguous: true }];
  },

  'link cycle'(site, op, round) {
    const open = site.open(op);
    const name = site.folderName();
    const length = nth([0, 1, 2, 5], round);
    const ring = site.link(
      open,
      round % 7 === 6 ? `${name}/x` : site.chain(open, `${open}/${name}`, length),
      name,
    );
    const outside = site.link(open, site.file(site.closed()));
    const path =
      site.ask(ring) + nth(['', `/${site.fileName()}`, `/../${baseName(outside)}`], round);
    return [{ op, path, ambiguous: true }];
  },

  'random walk'(site, op) {
    const { random } = site;
    const folders = [
      site.both,
      site.only.read,
      site.only.write,
      site.open(op),
      site.closed(),
      site.closed(),
    ];
    for (let count = 0; count < 2; count++) {
      const target = random.pick(folders);
      site.link(
        random.pick(folders),
        random.pick([target, target, site.file(target), `${target}/${site.fileName()}`]),
      );
    }
    let place = site.top(op);
    const names = [site.ask(place)];
    for (let steps = random.int(1, 6); steps > 0; steps--) {
      const inside = Object.keys(site.disk)
        .filter((path) => parentPath(path) === place)
        .map(baseName);
      const name =
        inside.length > 0 && random.chance(0.7)
          ? random.pick(inside)
          : random.pick(['..', '..', '.', 'new']);
      names.push(name);
      const entry = site.disk[posix.join(place, name)];
      place = posix.resolve(
        place,
        typeof entry === 'object' && 'symlink' in entry ? entry.symlink : name,
      );
      if (typeof site.disk[place] === 'string') break;
    }
    return [{ op, path: names.join('/'), ambiguous: true }];
  },
} satisfies Record<string, Recipe>;
