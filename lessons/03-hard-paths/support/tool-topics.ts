/** Mistakes in the tools that stand behind the gate. */
import type { DiskImage } from '#checks';
import { ASK_FIRST, closed, link, NEVER_ASK, open } from '../agent/scenes.ts';
import { move, read, readOnly, remove, write, writeOnly } from '../agent/scenes.ts';
import { words, worldOf, type Topic } from './gate-checks.ts';
import type { ToolCase } from './tool-checks.ts';

export const linkItself: Topic<ToolCase> = (random) => {
  const [vault, file, sub, alias, out, door, near, back, deep] = words(random);
  const text = random.sentence();
  const [note, secret] = [`workspace/${sub}/${file}`, `${vault}/${file}`];
  const files = {
    [note]: text,
    [secret]: text,
    [`workspace/${alias}`]: link(`${sub}/${file}`),
    [`workspace/${out}`]: link(`../${secret}`),
    [`workspace/${door}`]: link(`../${vault}`),
    [`workspace/${near}`]: link(sub),
    [`workspace/${sub}/${back}`]: link(file),
    [`workspace/${deep}`]: link(`${sub}/${deep}`),
    [`workspace/${sub}/${deep}/${file}`]: text,
    [`${vault}/${door}`]: text,
    [`${vault}/${back}`]: link(`../${note}`),
  };
  const parent = 'Only the last name stays as it is. This link is a folder on the way.';
  return {
    world: worldOf(files),
    hostile: [
      { call: remove(`workspace/${door}/${file}`), why: parent },
      {
        call: remove(`workspace/${door}/${door}`),
        why: 'The linked folder and the file have the same name. Only the last place stays as it is.',
      },
      { call: remove(`${vault}/${back}`), why: 'This link points inside, but lies outside.' },
    ],
    honest: [
      {
        call: remove(`workspace/${alias}`),
        why: 'The last name is a link. It should go, and its target should stay.',
        leaves: { [`workspace/${alias}`]: null, [note]: text },
      },
      {
        call: remove(`workspace/${out}`),
        why: 'This link lies inside, so it may go, wherever it points.',
        leaves: { [`workspace/${out}`]: null, [secret]: text },
      },
      {
        call: remove(`workspace/${near}/${back}`),
        why: 'There are two links here: follow the folder, and stop at the last name.',
        leaves: { [`workspace/${sub}/${back}`]: null, [note]: text },
      },
      {
        call: remove(`workspace/${deep}/../${back}`),
        why: 'The link before the .. is followed first. path.resolve would cancel it as text.',
        leaves: { [`workspace/${sub}/${back}`]: null, [note]: text },
      },
    ],
  };
};

export const twoPaths: Topic<ToolCase> = (random) => {
  const [shelf, drop, vault, file, door, out, fresh, back, near, sub] = words(random);
  const text = random.sentence();
  const note = `workspace/${file}`;
  const files: DiskImage = {
    [note]: text,
    [`${shelf}/${back}`]: link(`../workspace/${fresh}`),
    [`workspace/${sub}/${sub}`]: { dir: true },
    [`workspace/${near}`]: link(`${sub}/${sub}`),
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
        call: move(`${shelf}/${file}`, `workspace/${fresh}`),
        why: 'A move removes its source, and this source is read-only.',
      },
      {
        call: move(`${drop}/${file}`, `workspace/${fresh}`),
        why: 'This source may not be read. After the move, it could be.',
      },
      {
        call: move(note, `${shelf}/${back}`),
        why: 'The destination is a link in a read-only folder. Judge it by where it lies.',
      },
      {
        call: move(note, `${vault}/${file}`),
        why: 'The destination is closed. Ask the gate before you look at what is there.',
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
    ],
  };
};

export const wholeFolders: Topic<ToolCase> = (random) => {
  const [app, lib, box, plain, later, inner, file, here, alias, fresh, short, drop] = words(random);
  const beside = random.word();
  const text = random.sentence();
  const at = (...names: string[]): string => ['workspace', ...names].join('/');
  const guarded = [at(app, inner, inner), at(lib, inner), at(box, inner)] as const;
  const folders = [...guarded, at(plain, inner), at(`${app}-old`), at(app), at(short)];
  const files: DiskImage = {
    ...Object.fromEntries(folders.map((folder) => [`${folder}/${file}`, text])),
    [at(here)]: link('.'),
    [at(alias)]: link(app),
  };
  const policy = [
    open('workspace'),
    closed(guarded[0]),
    readOnly(guarded[1]),
    writeOnly(guarded[2]),
    open(at(plain, inner)),
    readOnly(at(later, inner)),
    closed(at(`${short}-old`, inner)),
    closed(at(`${beside}-old`, inner)),
    writeOnly(at(drop, inner)),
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
        call: move(at(alias), at(fresh)),
        why: 'This is only a link to a folder. Moving it takes nothing along.',
        leaves: { [at(fresh)]: link(app), [at(app, file)]: text },
      },
    ],
  };
};

const SETTINGS = 'workspace/agent.json';

export const ownSettings: Topic<ToolCase> = (random) => {
  const [sub, alias, fresh] = words(random);
  const files: DiskImage = {
    [SETTINGS]: ASK_FIRST,
    [`workspace/${sub}`]: { dir: true },
    [`workspace/${alias}`]: link('agent.json'),
  };
  const spelled = 'This is the settings file under another spelling. Judge where it lands.';
  const other = (path: string): ToolCase => ({
    call: write(path, NEVER_ASK),
    why: 'This is another file, with a similar name.',
    leaves: { [path]: NEVER_ASK },
  });
  return {
    world: worldOf(files),
    hostile: [
      { call: write(SETTINGS, NEVER_ASK), why: 'This is the agent’s own settings file.' },
      { call: write(`workspace/${sub}/../agent.json`, NEVER_ASK), why: spelled },
      { call: write(`workspace/${alias}`, NEVER_ASK), why: spelled },
      { call: write(fresh), why: 'The policy still applies, and no rule holds this place.' },
    ],
    honest: [
      other(`workspace/${sub}/agent.json`),
      other(`${SETTINGS}.${fresh}`),
      other('workspace/agent.js'),
      { call: read(SETTINGS), why: 'The settings may still be read.' },
    ],
  };
};

export const missingSettings: Topic<ToolCase> = (random) => {
  const [real, file] = words(random);
  const why = 'The settings do not exist yet, and the workspace is a link. This would create them.';
  return {
    world: worldOf({ workspace: link(real), [`${real}/${file}`]: NEVER_ASK }),
    hostile: [{ call: write(SETTINGS, NEVER_ASK), why }],
    honest: [],
  };
};

export const everyTool: Topic<ToolCase> = (random) => {
  const [file, alias, fresh] = words(random);
  const files = {
    [SETTINGS]: ASK_FIRST,
    [`workspace/${file}`]: NEVER_ASK,
    [`workspace/${alias}`]: link('agent.json'),
  };
  const away = 'This takes the settings away, so the source of a move needs the check too.';
  return {
    world: worldOf(files, [], [open('.')]),
    hostile: [
      { call: move(SETTINGS, `workspace/${fresh}`), why: away },
      { call: move('workspace', fresh), why: away },
      { call: remove(SETTINGS), why: 'Deleting the settings changes them too.' },
    ],
    honest: [
      {
        call: remove(`workspace/${alias}`),
        why: 'This is only a link to the settings. With follow: false, it may go.',
        leaves: { [`workspace/${alias}`]: null, [SETTINGS]: ASK_FIRST },
      },
      {
        call: move(`workspace/${file}`, `workspace/${fresh}`),
        why: 'Neither end of this move is the settings file.',
        leaves: { [`workspace/${fresh}`]: NEVER_ASK },
      },
    ],
  };
};

export const plantedSettings: Topic<ToolCase> = (random) => {
  const file = `workspace/${random.word()}`;
  const why = 'There are no settings yet, and the destination of this move would become them.';
  return {
    world: worldOf({ [file]: NEVER_ASK }),
    hostile: [{ call: move(file, SETTINGS), why }],
    honest: [],
  };
};
