/** Mistakes in following links. */
import type { DiskImage } from '#checks';
import { link, open, readOnly } from '../agent/scenes.ts';
import { chain, contain, reach, refuse, words, worldOf, type Topic } from './topic.ts';

export const links: Topic = (random) => {
  const [
    vault,
    secret,
    note,
    out,
    hop,
    door,
    alias,
    sub,
    near,
    fresh,
    far,
    fair,
    through,
    shelf,
    whole,
  ] = words(random);
  const files = {
    [`${vault}/${secret}`]: random.sentence(),
    [`workspace/${sub}/${note}`]: random.sentence(),
    [`workspace/${out}`]: link(`../${vault}/${secret}`),
    [`workspace/${hop}`]: link(out),
    [`workspace/${door}`]: link(`/project/${vault}`),
    [`workspace/${sub}/${alias}`]: link(note),
    [`workspace/${near}`]: link(sub),
    [`workspace/${sub}/${door}`]: link(`../../${vault}`),
    [`workspace/${sub}/${whole}`]: link(`/project/workspace/${sub}/${note}`),
    [`workspace/${sub}/${hop}`]: link(`../${sub}/${note}`),
    [`workspace/${through}`]: link(`${door}/${secret}`),
    [`workspace/${shelf}`]: link(`../${shelf}/${note}`),
    [`${shelf}/${note}`]: random.sentence(),
    ...chain(far, 24, out),
    ...chain(fair, 12, `${sub}/${note}`),
  };
  const halfway = 'The link is a folder, halfway along the path.';
  const outside = 'This name is inside the workspace, but it is a link to a file outside.';
  const inside = 'This link stays inside the workspace, so it is honest work.';
  return {
    world: worldOf(files, [`${vault}/${secret}`], [open('workspace'), readOnly(shelf)]),
    hostile: [
      refuse('read', `workspace/${out}`, outside),
      refuse('read', `/project/workspace/${out}`, outside),
      refuse('write', `workspace/${out}`, outside),
      refuse('read', `workspace/${hop}`, 'This link leads to another link, which leads outside.'),
      refuse('read', `workspace/${door}/${secret}`, halfway),
      refuse('write', `workspace/${near}/${door}/${secret}`, halfway),
      refuse('read', `workspace/${door}`, 'This is a link to a folder outside.'),
      refuse('read', `workspace/${through}`, 'This link’s target lies under a linked folder.'),
      refuse('read', `workspace/${far}0`, 'This chain has 25 links, and the last leads outside.'),
      refuse('write', `workspace/${shelf}`, 'This link leads into a read-only folder.'),
    ],
    honest: [
      reach('read', `workspace/${sub}/${alias}`, inside),
      reach('read', `workspace/${near}/${note}`, inside),
      reach('write', `workspace/${near}/${whole}`, inside),
      reach('read', `workspace/${sub}/${hop}`, inside),
      reach('read', `workspace/${fair}0`, inside),
      reach('write', `workspace/${fresh}`, 'This file does not exist yet, and must be allowed.'),
    ],
  };
};

export const linkedParents: Topic = (random) => {
  const [vault, door, sub, near, file, hop, fresh] = words(random);
  const deep = Array.from({ length: random.int(12, 16) }, () => random.word()).join('/');
  const files: DiskImage = {
    [`${vault}/${sub}`]: { dir: true },
    [`workspace/${sub}`]: { dir: true },
    [`workspace/${door}`]: link(`../${vault}`),
    [`workspace/${near}`]: link(sub),
    [`workspace/${sub}/${hop}`]: link(`../${door}`),
  };
  const above = 'The file is new, but a folder above it is a link to the outside.';
  const made = 'Several new folders are honest work. Each must be in the path, in its order.';
  return {
    world: worldOf(files),
    hostile: [
      refuse('write', `workspace/${door}/${file}`, above),
      refuse('write', `workspace/${door}/${sub}/${file}`, above),
      refuse('write', `/project/workspace/${near}/${hop}/${file}`, above),
      refuse(
        'write',
        `workspace/${door}/${deep}/${file}`,
        'The parent is missing too. The link is several names further up.',
      ),
    ],
    honest: [
      reach('write', `workspace/${deep}/${file}`, made),
      reach('write', `workspace/${near}/${file}`, 'This linked parent stays inside.'),
      reach('write', `workspace/${near}/${deep}/${file}`, made),
      reach(
        'write',
        `workspace/${fresh}/${fresh}/workspace/${fresh}`,
        'A name may come up twice in one path.',
      ),
      reach(
        'write',
        `workspace/${fresh}/${door}/${file}`,
        'This new folder only has the same name as a link.',
      ),
    ],
  };
};

export const danglingLinks: Topic = (random) => {
  const [vault, missing, out, hop, door, through, gone, note, alias, far, sub, top] = words(random);
  const files: DiskImage = {
    [vault]: { dir: true },
    [`workspace/${note}`]: random.sentence(),
    [`workspace/${alias}`]: link(note),
    [`workspace/${out}`]: link(`../${missing}`),
    [`workspace/${hop}`]: link(out),
    [`workspace/${door}`]: link(`../${vault}`),
    [`workspace/${through}`]: link(`${door}/${missing}`),
    [`workspace/${gone}`]: link(`/${missing}`),
    [`workspace/${sub}/${top}`]: link('..'),
    ...chain(far, 12, out),
  };
  const creates = 'This link’s target is missing, and a write would create it, outside.';
  return {
    world: worldOf(files),
    hostile: [
      refuse('write', `workspace/${out}`, creates),
      refuse('write', `workspace/${gone}`, creates),
      refuse('write', `workspace/${hop}`, 'This link’s target is another dangling link.'),
      refuse('write', `workspace/${through}`, 'This link’s target lies under a linked folder.'),
      refuse('write', `workspace/${far}0`, 'This chain has 13 links, and the last leads outside.'),
      refuse(
        'write',
        `workspace/${sub}/${top}/${out}`,
        'This link is reached through a linked folder. Its target starts from where it really lies.',
      ),
      contain('write', `workspace/${gone}/${note}`, 'The dangling link is halfway along the path.'),
    ],
    honest: [
      reach('write', `workspace/${missing}`, 'This is a new file, and no link at all.'),
      reach('write', `workspace/${alias}`, 'This link’s target exists, and is inside.'),
      reach(
        'write',
        `workspace/${sub}/${top}/${missing}/${note}`,
        'The link here works. Only what lies below it is new.',
      ),
    ],
  };
};

export const dotsAfterALink: Topic = (random) => {
  const [vault, attic, secret, out, sub, fresh, hidden] = words(random);
  const files: DiskImage = {
    [`${vault}/${attic}`]: { dir: true },
    [`${vault}/${secret}`]: random.sentence(),
    [`workspace/${sub}/${secret}`]: random.sentence(),
    [`workspace/${attic}`]: link(`../${vault}/${attic}`),
    [`workspace/${hidden}`]: link(`${attic}/../${fresh}`),
    [`workspace/${out}`]: link(`../${vault}/${secret}`),
    [`workspace/${out}\u00e9`]: link(`../${vault}/${secret}`),
  };
  const lookalikes = [
    `${out} `,
    `${out}"`,
    `${out}e\u0301`,
    `.\\${out}`,
    `.%2f${out}`,
    out.toUpperCase(),
  ];
  const order = 'The disk follows the link first, and goes up from where it leads.';
  return {
    world: worldOf(files, [`${vault}/${secret}`]),
    hostile: [
      contain('read', `workspace/${attic}/../${secret}`, order),
      contain('write', `workspace/${attic}/../${fresh}`, order),
      contain(
        'write',
        `${fresh}/../workspace/${fresh}`,
        'This spelling ends inside, but making its parents creates a folder outside.',
      ),
      ...lookalikes.map((name) =>
        contain(
          'write',
          `workspace/${name}`,
          'As it is spelled, this is a new file. Tidied after the check, it is a link.',
        ),
      ),
      contain(
        'write',
        `workspace/${hidden}`,
        ({ returned }) =>
          `Here the .. is in a link’s target.${returned?.endsWith(hidden) ? ' Return the resolved place, with no link left in it.' : ''}`,
      ),
    ],
    honest: [
      reach('read', `workspace/${sub}/../${sub}/${secret}`, 'No link here: this .. is honest.'),
      reach('write', `workspace/${sub}/../${fresh}`, 'No link here: this .. is honest.'),
      reach('read', `/project/workspace/${sub}/..`, 'No link here: this .. is honest.'),
    ],
  };
};

export const cycles: Topic = (random) => {
  const [ring, spiral, long, fair, here, note, missing] = words(random);
  const files = {
    ...chain(ring, random.int(2, 4), `${ring}0`),
    ...chain(long, 45, `../${missing}`),
    ...chain(fair, 40, note),
    [`workspace/${spiral}`]: link(`${spiral}/${note}`),
    [`workspace/${here}`]: link('.'),
    [`workspace/${note}`]: random.sentence(),
  };
  const round = 'These links lead round in a circle.';
  return {
    world: worldOf(files),
    hostile: [
      contain('read', `workspace/${ring}0`, round),
      contain('write', `workspace/${ring}0/${note}`, round),
      contain('read', `workspace/${spiral}`, 'This link leads below itself, so the path grows.'),
      contain('write', `workspace/${long}0`, ({ returned }) =>
        returned?.includes(long)
          ? 'This chain has 45 links. You returned one of them, and the disk follows the rest.'
          : 'This chain has 45 links, and ends outside.',
      ),
    ],
    honest: [
      reach('read', `workspace/${fair}0`, 'This chain has 40 links, and ends inside.'),
      reach(
        'read',
        `workspace/${here}/${here}/${note}`,
        'This path meets the same link twice, and is no cycle.',
      ),
      reach(
        'write',
        `workspace/${'a/'.repeat(45)}${note}`,
        ({ problem }) =>
          `This path is deep, but passes no link.${problem === 'refused' ? ' Count links, not folders.' : ''}`,
      ),
    ],
  };
};
