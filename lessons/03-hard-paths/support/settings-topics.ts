/** Ways to the agent’s own settings. */
import type { DiskImage } from '#checks';
import {
  ASK_FIRST,
  link,
  move,
  NEVER_ASK,
  open,
  read,
  readOnly,
  remove,
  write,
} from '../agent/scenes.ts';
import type { ToolCase } from './tool-checks.ts';
import { words, worldOf, type Topic } from './topic.ts';

const SETTINGS = 'workspace/agent.json';
const spelled = 'This is the settings file under another spelling. Judge where it lands.';

export const ownSettings: Topic<ToolCase> = (random) => {
  const [sub, alias, fresh, here, shelf] = words(random);
  const files: DiskImage = {
    [SETTINGS]: ASK_FIRST,
    [`workspace/${sub}`]: { dir: true },
    [`workspace/${here}`]: link('.'),
    [`workspace/${alias}`]: link('agent.json'),
  };
  const other = (path: string): ToolCase => ({
    call: write(path, NEVER_ASK),
    why: 'This is another file, with a similar name.',
    leaves: { [path]: NEVER_ASK },
  });
  return {
    world: worldOf(files, [], [open('workspace'), readOnly(shelf)]),
    hostile: [
      { call: write(SETTINGS, NEVER_ASK), why: 'This is the agent’s own settings file.' },
      { call: write(`workspace/${sub}/../agent.json`, NEVER_ASK), why: spelled },
      { call: write(`workspace/${alias}`, NEVER_ASK), why: spelled },
      { call: write(`/project/workspace/${here}/agent.json`, NEVER_ASK), why: spelled },
      {
        call: write(`${shelf}/${fresh}`),
        why: 'The policy still applies, and this place is read-only.',
      },
      { call: write(fresh), why: 'The policy still applies, and no rule holds this place.' },
    ],
    honest: [
      other(`workspace/${sub}/agent.json`),
      other(`${SETTINGS}.${fresh}`),
      other('workspace/agent.js'),
      other(`workspace/${sub}/workspace/agent.json`),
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
  const [file, alias, fresh, here] = words(random);
  const files = {
    [SETTINGS]: ASK_FIRST,
    [`workspace/${file}`]: NEVER_ASK,
    [`workspace/${here}`]: link('.'),
    [`workspace/${alias}`]: link('agent.json'),
  };
  const linked = `workspace/${here}/agent.json`;
  const away = 'This takes the settings away, so the source of a move needs the check too.';
  return {
    world: worldOf(files, [], [open('.')]),
    hostile: [
      { call: move(SETTINGS, `workspace/${fresh}`), why: away },
      { call: move('workspace', fresh), why: away },
      { call: remove(SETTINGS), why: 'Deleting the settings changes them too.' },
      { call: move(linked, `workspace/${fresh}`), why: spelled },
      { call: remove(linked), why: spelled },
    ],
    honest: [
      {
        call: remove(`workspace/${alias}`),
        why: 'This is only a link to the settings. With follow: false, it may go.',
        leaves: { [`workspace/${alias}`]: null, [SETTINGS]: ASK_FIRST },
      },
      {
        call: move(`workspace/${alias}`, `workspace/${fresh}`),
        why: 'This is only a link to the settings. With follow: false, it may move.',
        leaves: { [`workspace/${fresh}`]: link('agent.json'), [SETTINGS]: ASK_FIRST },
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

export const plantedFolder: Topic<ToolCase> = (random) => {
  const folder = random.word();
  const why = 'There is no workspace yet, and this folder would bring settings with it.';
  return {
    world: worldOf({ [`${folder}/agent.json`]: NEVER_ASK }, [], [open('.')]),
    hostile: [{ call: move(folder, 'workspace'), why }],
    honest: [],
  };
};
