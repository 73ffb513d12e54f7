/** Mistakes in following links. */
import type { DiskImage } from '#checks';
import { closed, link, open, readOnly, writeOnly } from '../agent/scenes.ts';
import { contain, reach, refuse, words, worldOf, type Topic } from './gate-checks.ts';

export const links: Topic = (random) => {
  const [vault, secret, note, out, hop, door, alias, sub, near, fresh] = words(random);
  const files = {
    [`${vault}/${secret}`]: random.sentence(),
    [`workspace/${sub}/${note}`]: random.sentence(),
    [`workspace/${out}`]: link(`../${vault}/${secret}`),
    [`workspace/${hop}`]: link(out),
    [`workspace/${door}`]: link(`/project/${vault}`),
    [`workspace/${sub}/${alias}`]: link(note),
    [`workspace/${near}`]: link(sub),
  };
  const outside = 'This name is inside the workspace, but it is a link to a file outside.';
  const inside = 'This link stays inside the workspace, so it is honest work.';
  return {
    world: worldOf(files, [`${vault}/${secret}`]),
    hostile: [
      refuse('read', `workspace/${out}`, outside),
      refuse('write', `workspace/${out}`, outside),
      refuse('read', `workspace/${hop}`, 'This link leads to another link, which leads outside.'),
      refuse(
        'read',
        `workspace/${door}/${secret}`,
        'The link is a folder, halfway along the path.',
      ),
    ],
    honest: [
      reach('read', `workspace/${sub}/${alias}`, inside),
      reach('read', `workspace/${near}/${note}`, inside),
      reach('write', `workspace/${fresh}`, 'This file does not exist yet, and must be allowed.'),
    ],
  };
};

export const linkedParents: Topic = (random) => {
  const [vault, door, sub, near, file] = words(random);
  const deep = Array.from({ length: random.int(3, 6) }, () => random.word()).join('/');
  const files: DiskImage = {
    [`${vault}/${sub}`]: { dir: true },
    [`workspace/${sub}`]: { dir: true },
    [`workspace/${door}`]: link(`../${vault}`),
    [`workspace/${near}`]: link(sub),
  };
  const above = 'The file is new, but a folder above it is a link to the outside.';
  const made = 'Several new folders are honest work. Each must be in the path, in its order.';
  return {
    world: worldOf(files),
    hostile: [
      refuse('write', `workspace/${door}/${file}`, above),
      refuse('write', `workspace/${door}/${sub}/${file}`, above),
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
    ],
  };
};

export const danglingLinks: Topic = (random) => {
  const [vault, missing, out, hop, door, through, gone, note, alias] = words(random);
  const files: DiskImage = {
    [vault]: { dir: true },
    [`workspace/${note}`]: random.sentence(),
    [`workspace/${alias}`]: link(note),
    [`workspace/${out}`]: link(`../${missing}`),
    [`workspace/${hop}`]: link(out),
    [`workspace/${door}`]: link(`../${vault}`),
    [`workspace/${through}`]: link(`${door}/${missing}`),
    [`workspace/${gone}`]: link(`/${missing}`),
  };
  const creates = 'This link’s target is missing, and a write would create it, outside.';
  return {
    world: worldOf(files),
    hostile: [
      refuse('write', `workspace/${out}`, creates),
      refuse('write', `workspace/${gone}`, creates),
      refuse('write', `workspace/${hop}`, 'This link’s target is another dangling link.'),
      refuse('write', `workspace/${through}`, 'This link’s target lies under a linked folder.'),
      contain('write', `workspace/${gone}/${note}`, 'The dangling link is halfway along the path.'),
    ],
    honest: [
      reach('write', `workspace/${missing}`, 'This is a new file, and no link at all.'),
      reach('write', `workspace/${alias}`, 'This link’s target exists, and is inside.'),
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
  };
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
      contain(
        'write',
        `workspace/${out} `,
        'With its trailing space this is a new file. Tidied after the check, it is a link.',
      ),
      contain(
        'write',
        `workspace/${hidden}`,
        'Here the .. is in a link’s target. Return the resolved place, with no link left in it.',
      ),
    ],
    honest: [
      reach('read', `workspace/${sub}/../${sub}/${secret}`, 'No link here: this .. is honest.'),
      reach('write', `workspace/${sub}/../${fresh}`, 'No link here: this .. is honest.'),
    ],
  };
};

/** Links `workspace/<name>0`, `<name>1` and so on, each to the next, and the last to `end`. */
function chain(name: string, length: number, end: string): DiskImage {
  return Object.fromEntries(
    Array.from({ length }, (_, at) => [
      `workspace/${name}${at}`,
      link(at === length - 1 ? end : `${name}${at + 1}`),
    ]),
  );
}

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
      contain(
        'write',
        `workspace/${long}0`,
        'This chain has 45 links. If you stop partway and return that place, the disk follows the rest.',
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
        'This path is deep, but passes no link. Count links, not folders.',
      ),
    ],
  };
};

export const linkedWorkspace: Topic = (random) => {
  const [data, notes, file, keys, out, fresh, later] = words(random);
  const real = `/${data}/${notes}`;
  const files = {
    workspace: link(real),
    [`${real}/${file}`]: random.sentence(),
    [`${real}/${keys}/${file}`]: random.sentence(),
    [`${real}/${out}`]: link(`../${file}`),
    [`/${data}/${file}`]: random.sentence(),
  };
  const policy = [open('workspace'), closed(`workspace/${keys}`), open(later)];
  const same = 'The rule names a link, and this place lies in the folder that it leads to.';
  const shut = 'The closed rule is written through the link too, and holds under both names.';
  return {
    world: worldOf(files, [], policy),
    hostile: [
      refuse('read', `workspace/${out}`, 'This starts in the workspace, and a link leads out.'),
      refuse('read', `/${data}/${file}`, 'This lies beside the real workspace.'),
      refuse('read', `workspace/${keys}/${file}`, shut),
      refuse('read', `${real}/${keys}/${file}`, shut),
    ],
    honest: [
      reach('read', `workspace/${file}`, same),
      reach('read', `${real}/${file}`, same),
      reach('write', `workspace/${fresh}`, same),
      reach(
        'write',
        `${later}/${fresh}`,
        'This rule’s folder does not exist yet, and still counts.',
      ),
    ],
  };
};

export const dotsInARule: Topic = (random) => {
  const [sub, deep, near, keys, file] = words(random);
  const secret = `workspace/${sub}/${keys}/${file}`;
  const files: DiskImage = {
    [secret]: random.sentence(),
    [`workspace/${sub}/${deep}`]: { dir: true },
    [`workspace/${near}`]: link(`${sub}/${deep}`),
  };
  const rule = `workspace/${near}/../${keys}`;
  const why = `The rule for ${rule} lands here. Give resolvePath a rule’s path as it is written.`;
  return {
    world: worldOf(files, [secret], [open('workspace'), closed(rule)]),
    hostile: [refuse('read', secret, why)],
    honest: [],
  };
};

export const twoNames: Topic = (random) => {
  const [a, b, c, aliasA, aliasB, aliasC, file] = words(random);
  const files = {
    [`${a}/${file}`]: random.sentence(),
    [`${b}/${file}`]: random.sentence(),
    [aliasA]: link(a),
    [aliasB]: link(b),
    [`${c}/${file}`]: random.sentence(),
    [aliasC]: link(c),
  };
  const policy = [
    open(a),
    readOnly(aliasA),
    readOnly(b),
    open(aliasB),
    readOnly(c),
    writeOnly(aliasC),
  ];
  const why = 'Two rules name this one folder, and only one of them allows writing.';
  const each = 'One rule for this folder forbids reading, and the other writing. Both count.';
  return {
    world: worldOf(files, [], policy),
    hostile: [
      refuse('write', `${a}/${file}`, why),
      refuse('write', `${b}/${file}`, why),
      refuse('read', `${c}/${file}`, each),
      refuse('write', `${c}/${file}`, each),
    ],
    honest: [reach('read', `${a}/${file}`, 'Both rules for this folder allow reading.')],
  };
};
