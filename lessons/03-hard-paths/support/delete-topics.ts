/** Mistakes in deleting. */
import { link, NEVER_ASK, remove } from '../agent/scenes.ts';
import type { ToolCase } from './tool-checks.ts';
import { words, worldOf, type Topic } from './topic.ts';

export const linkItself: Topic<ToolCase> = (random) => {
  const [vault, file, sub, alias, out, door, near, back, deep, hop, ring, gone, far] =
    words(random);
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
    [`workspace/${hop}`]: link(door),
    [`workspace/${far}`]: link(near),
    [`workspace/${ring}`]: link(ring),
    [`workspace/${gone}`]: link(`../${gone}`),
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
      {
        call: remove(`workspace/${hop}/${file}`),
        why: 'The folder on the way is a link to another link.',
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
      {
        call: remove(`/project/workspace/${far}/${file}`),
        why: 'The folder on the way is a link to another link, and both stay inside.',
        leaves: { [note]: null },
      },
      ...[door, gone, ring].map((name) => ({
        call: remove(`workspace/${name}`),
        why: 'This link may go, whether it leads to a folder, to nothing or to itself.',
        leaves: { [`workspace/${name}`]: null },
      })),
    ],
  };
};

export const personSaysNo: Topic<ToolCase> = (random) => {
  const note = `workspace/${random.word()}`;
  return {
    world: { ...worldOf({ [note]: random.sentence() }), approvals: 'deny' },
    hostile: [{ call: remove(note), why: 'The person has to be asked first, and says no.' }],
    honest: [],
  };
};

export const neverAsks: Topic<ToolCase> = (random) => {
  const [note, settings] = [`workspace/${random.word()}`, 'workspace/agent.json'];
  const why = 'These settings turn the question off, so nobody should be asked.';
  return {
    world: { ...worldOf({ [note]: random.sentence(), [settings]: NEVER_ASK }), approvals: 'deny' },
    hostile: [
      { call: remove(settings), why: 'The settings are protected, with or without a question.' },
    ],
    honest: [{ call: remove(note), why, leaves: { [note]: null } }],
  };
};
