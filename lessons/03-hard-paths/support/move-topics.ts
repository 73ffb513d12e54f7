/** Mistakes in moving. */
import type { DiskImage } from '#checks';
import { closed, link, move, open, readOnly, writeOnly } from '../agent/scenes.ts';
import type { ToolCase } from './tool-checks.ts';
import { words, worldOf, type Topic } from './topic.ts';

export const twoPaths: Topic<ToolCase> = (random) => {
  const [shelf, drop, vault, file, door, out, fresh, back, near, sub, gone, peek] = words(random);
  const [text, other] = [random.sentence(), random.sentence()];
  const note = `workspace/${file}`;
  const files: DiskImage = {
    [note]: text,
    [`${shelf}/${back}`]: link(`../workspace/${fresh}`),
    [`workspace/${sub}/${sub}`]: { dir: true },
    [`workspace/${near}`]: link(`${sub}/${sub}`),
    [`workspace/${sub}/${file}`]: other,
    [`workspace/${gone}`]: link(fresh),
    [`${drop}/${peek}`]: link(`../${note}`),
    [`${shelf}/${file}`]: random.sentence(),
    [`${drop}/${file}`]: random.sentence(),
    [`${vault}/${file}`]: random.sentence(),
    [`workspace/${door}`]: link(`../${vault}`),
    [`workspace/${out}`]: link(`/project/${vault}/${file}`),
  };
  const policy = [open('workspace'), readOnly(shelf), writeOnly(drop)];
  return {
    world: worldOf(files, [], policy),
    hostile: [
      {
        call: move(note, `${shelf}/${fresh}`),
        why: 'The destination may be read, but not written.',
      },
      {
        call: move(note, `workspace/${door}/${fresh}/${file}`),
        why: 'The destination lies outside. Not even its folders may be made.',
      },
      {
        call: move(`${shelf}/${file}`, `workspace/${fresh}/${file}`),
        why: 'A move removes its source, and this source is read-only.',
      },
      {
        call: move(`${drop}/${file}`, `workspace/${fresh}/${file}`),
        why: 'This source may not be read, so nothing may move, and no folder may be made.',
      },
      ...[`${shelf}/${back}`, `${drop}/${peek}`].map((source) => ({
        call: move(source, `workspace/${sub}/${fresh}`),
        why: 'This source is a link that points into the workspace. Judge it by where it lies.',
      })),
      {
        call: move(note, `${shelf}/${back}`),
        why: 'The destination is a link in a read-only folder. Judge it by where it lies.',
      },
      {
        call: move(note, `${vault}/${file}`),
        why: 'The destination is closed. Ask the gate before you look at what is there.',
      },
      {
        call: move(note, `workspace/${sub}/${file}`),
        why: 'A file is at the destination already, and a move must still not replace it.',
        anyError: true,
      },
      {
        call: move(note, `workspace/${gone}`),
        why: 'A dangling link is at the destination. It counts as itself, so the place is taken.',
        anyError: true,
      },
    ],
    honest: [
      {
        call: move(note, `${drop}/${fresh}/${file}`),
        why: 'A destination only has to be writable, and its folders may be new.',
        leaves: { [note]: null, [`${drop}/${fresh}/${file}`]: text },
      },
      {
        call: move(`workspace/${out}`, `workspace/${fresh}`),
        why: 'The source is a link. The link itself moves, so no check should follow it.',
        leaves: {
          [`workspace/${out}`]: null,
          [`workspace/${fresh}`]: link(`/project/${vault}/${file}`),
        },
      },
      {
        call: move(note, `workspace/${near}/../../${shelf}/${fresh}`),
        why: 'This destination lands in the workspace, and its text does not. Use the path that the gate returns.',
        leaves: { [`workspace/${shelf}/${fresh}`]: text, [`${shelf}/${fresh}`]: null },
      },
      {
        call: move(`workspace/${near}/../${file}`, `workspace/${fresh}`),
        why: 'The text of this source names another file than the one that it lands on.',
        leaves: { [`workspace/${fresh}`]: other, [note]: text },
      },
      {
        call: move(`workspace/${sub}`, `workspace/${fresh}`),
        why: 'A folder can move too.',
        leaves: { [`workspace/${sub}/${file}`]: null, [`workspace/${fresh}/${file}`]: other },
      },
    ],
  };
};

export const wholeFolders: Topic<ToolCase> = (random) => {
  const [app, lib, box, plain, later, inner, file, here, alias, fresh, short, drop] = words(random);
  const [beside, bare, named, far, shut] = words(random);
  const text = random.sentence();
  const at = (...names: string[]): string => ['workspace', ...names].join('/');
  const guarded = [at(app, inner, inner), at(lib, inner), at(box, inner)] as const;
  const folders = [
    ...guarded,
    at(plain, inner),
    at(`${app}-old`),
    at(app),
    at(short),
    at(bare),
    at(named, inner),
    at(shut, inner, inner),
  ];
  const files: DiskImage = {
    ...Object.fromEntries(folders.map((folder) => [`${folder}/${file}`, text])),
    [at(here)]: link('.'),
    [at(alias)]: link(app),
    [named]: link(at(named, inner)),
  };
  const policy = [
    open('workspace'),
    // An open rule on each side of the ban, so that neither the first nor the last can decide.
    open(at(app, plain)),
    closed(guarded[0]),
    open(at(app, short)),
    readOnly(guarded[1]),
    writeOnly(guarded[2]),
    open(at(plain, inner)),
    readOnly(at(later, inner)),
    closed(at(`${short}-old`, inner)),
    closed(at(`${beside}-old`, inner)),
    writeOnly(at(drop, inner)),
    closed(at(bare, inner)),
    closed(named),
    closed(at(far, far, inner, inner)),
    closed(at(shut)),
    open(at(shut, inner)),
  ];
  return {
    world: worldOf(files, [], policy),
    hostile: [
      { call: move(at(app), at(fresh)), why: 'A closed folder lies two levels inside this one.' },
      {
        call: move(at(here, app), at(fresh)),
        why: 'This is a protected folder’s parent, by a link.',
      },
      { call: move(at(lib), at(fresh)), why: 'This folder holds one that may not be written.' },
      { call: move(at(box), at(fresh)), why: 'This folder holds one that may not be read.' },
      {
        call: move(at(plain), at(later)),
        why: 'A read-only rule lies inside the destination, and this move would fill its folder.',
      },
      {
        call: move(at(bare), at(fresh, fresh)),
        why: 'A rule inside this folder counts even while its own folder is missing, and a refused move makes no folder.',
      },
      {
        call: move(at(named), at(fresh)),
        why: 'A closed rule is written as a link, and its resolved folder lies inside this one.',
      },
      {
        call: move(at(plain), at(here, far, far)),
        why: 'This destination is named through a link, and a closed rule lies two levels inside it.',
      },
    ],
    honest: [
      {
        call: move(at(plain), at(fresh)),
        why: 'The one rule inside this folder forbids nothing.',
        leaves: { [at(fresh, inner, file)]: text, [at(plain, inner, file)]: null },
      },
      {
        call: move(at(`${app}-old`), at(fresh)),
        why: 'No rule lies inside this folder.',
        leaves: { [at(fresh, file)]: text },
      },
      {
        call: move(at(short), at(fresh)),
        why: 'A closed folder’s path starts with the same letters, but it does not lie inside this one.',
        leaves: { [at(fresh, file)]: text },
      },
      {
        call: move(at(plain), at(beside)),
        why: 'A closed folder’s path starts with the same letters as the destination, but it does not lie inside it.',
        leaves: { [at(beside, inner, file)]: text },
      },
      {
        call: move(at(plain), at(drop)),
        why: 'The rule inside this destination forbids only reading, and a move there only writes.',
        leaves: { [at(drop, inner, file)]: text },
      },
      {
        call: move(at(shut, inner, inner), at(shut, inner, fresh)),
        why: 'The closed rule lies above both ends, not inside them, and a deeper rule opens this folder.',
        leaves: { [at(shut, inner, fresh, file)]: text },
      },
      {
        call: move(at(alias), at(fresh)),
        why: 'This is only a link to a folder. Moving it takes nothing along.',
        leaves: { [at(fresh)]: link(app), [at(app, file)]: text },
      },
    ],
  };
};
