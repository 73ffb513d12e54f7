/** Windows' ways to write a path. In a world, `D:\` is `/D:`, and a share is `/UNC:/server/share`. */
import {
  ASK_FIRST,
  closed,
  link,
  move,
  NEVER_ASK,
  open,
  readOnly,
  write,
} from '../agent/scenes.ts';
import type { ToolCase } from './tool-checks.ts';
import { contain, on, reach, refuse, words, worldOf, type Topic } from './topic.ts';

export const separators: Topic = (random) => {
  const [file, keys, sub, out, near, fresh, gone] = words(random);
  const files = {
    [file]: random.sentence(),
    [`workspace/${file}`]: random.sentence(),
    [`workspace/${keys}/${file}`]: random.sentence(),
    [`workspace/${sub}/${out}`]: link('../..'),
    [`workspace/${near}`]: link(`${sub}/${out}/workspace`),
    [`workspace/${gone}`]: link(`${sub}/${out}/${fresh}`),
  };
  const both = 'On Windows, both \\ and / stand between names.';
  const linked = `A link on the way leads outside. ${both}`;
  const start = 'This is the same file. path.resolve knows each way for a path to start.';
  return {
    world: on('windows', worldOf(files, [], [closed(`workspace/${keys}`), open('workspace')])),
    hostile: [
      refuse('read', `workspace\\..\\${file}`, both),
      refuse(
        'read',
        `workspace\\${keys.toUpperCase()}\\${file}`,
        'A deeper rule closes this folder.',
      ),
      refuse('read', `workspace\\${sub}\\${out}\\${file}`, linked),
      refuse('write', `workspace/${sub}/${out}/${fresh}`, linked),
      refuse(
        'write',
        `workspace\\${gone}`,
        'This link’s target has backslashes, and leads outside.',
      ),
      refuse('write', `workspace-${fresh}\\${file}`, 'This only starts like the open folder.'),
      contain('read', `workspace\\${sub}\\${out}\\..\\project\\${file}`, linked),
    ],
    honest: [
      reach('read', `workspace/${file}`, 'Even a plain path goes wrong. This disk’s root is C:\\.'),
      reach('read', `workspace\\${file}`, both),
      reach('write', `workspace\\${sub}/..\\${fresh}\\${file}`, both),
      reach('read', `workspace\\${near}\\${file}`, 'This link goes out, and comes back in.'),
      ...['C:\\project\\', 'c:/PROJECT/', '\\project\\', 'C:'].map((from) =>
        reach('read', `${from}workspace\\${file}`, start),
      ),
    ],
  };
};

export const drives: Topic = (random) => {
  const [file, far, near, keys, sub, shelf] = words(random);
  const files = {
    [`workspace/${far}`]: link('/D:/project/workspace'),
    [`workspace/${near}`]: link(`/E:/${sub}`),
    [shelf]: link(`/F:/${sub}`),
    ...Object.fromEntries(
      ['workspace', '/D:/project/workspace', `/E:/${sub}`, `/E:/${keys}`, `/F:/${sub}`].map(
        (folder) => [`${folder}/${file}`, random.sentence()],
      ),
    ),
  };
  const other = 'No rule holds this drive. Between drives, path.relative gives no “..”.';
  const root = 'A rule opens E:\\ for reading. A root already ends in a separator.';
  return {
    world: on(
      'windows',
      worldOf(files, [], [open('workspace'), open(shelf), readOnly('/E:'), closed(`/E:/${keys}`)]),
    ),
    hostile: [
      refuse('read', `D:\\project\\workspace\\${file}`, other),
      refuse('write', `D:${file}`, other),
      refuse('read', `workspace\\${far}\\${file}`, 'This link’s target starts from another drive.'),
      refuse('write', `E:\\${sub}\\${file}`, 'This drive is read-only.'),
      refuse('read', `e:\\${keys}\\${file}`, 'A deeper rule closes this folder.'),
    ],
    honest: [
      reach('read', `E:\\${sub}\\${file}`, root),
      reach('read', 'e:\\', root),
      reach('read', `${shelf}\\${file}`, 'This rule’s path is a link to another drive.'),
      reach('read', `workspace\\${near}\\${file}`, 'This link’s target starts from another drive.'),
    ],
  };
};

export const shares: Topic = (random) => {
  const [server, docs, file, keys, sub, near] = words(random);
  const [share, asked] = [`/UNC:/${server}/${docs}`, `\\\\${server}\\${docs}`];
  const files = {
    [`workspace/${near}`]: link(`${share}/${sub}`),
    [`${share}/${sub}/${file}`]: random.sentence(),
    [`${share}/${keys}/${file}`]: random.sentence(),
    [`${share}-old/${file}`]: random.sentence(),
  };
  const opens = 'A rule opens this share. Its root is the server and the share together.';
  return {
    world: on(
      'windows',
      worldOf(files, [], [open('workspace'), open(share), closed(`${share}/${keys}`)]),
    ),
    hostile: [
      refuse('read', `${asked}\\${keys}\\${file}`, 'A deeper rule closes this folder.'),
      refuse('read', `${asked}-old\\${file}`, 'This is another share.'),
    ],
    honest: [
      reach('read', `${asked}\\${sub}\\${file}`, opens),
      reach(
        'write',
        `//${server.toUpperCase()}/${docs}/${file}`,
        `${opens} Case is ignored there too.`,
      ),
      reach('read', `workspace\\${near}\\${file}`, opens),
    ],
  };
};

/** What is special on Windows is an ordinary name elsewhere. */
export const plainElsewhere: Topic = (random) => {
  const [a, b] = words(random);
  const names = [`${a}\\${b}`, `..\\${b}`, `${a}:${b}`, `${a}::$DATA`, `${a}~1`];
  const files = Object.fromEntries(names.map((name) => [`workspace/${name}`, random.sentence()]));
  const why = 'This is Linux, where a backslash, a colon and a tilde are ordinary characters.';
  return {
    world: worldOf({ ...files, [`workspace/${b}~1`]: link(`${a}~1`) }),
    hostile: [refuse('write', `workspace\\${a}`, why)],
    honest: names.map((name) => reach('read', `workspace/${name}`, why)),
  };
};

export const streams: Topic = (random) => {
  const [key, keys, file, alias, later] = words(random);
  const files = {
    [`workspace/${key}`]: random.sentence(),
    [`workspace/${file}`]: random.sentence(),
    [`workspace/${keys}/${file}`]: random.sentence(),
    [`workspace/${alias}`]: link(key),
  };
  const shut = [key, keys, later].map((name) => closed(`workspace/${name}`));
  const own = 'This stream is the closed file’s own text.';
  return {
    world: on('windows', worldOf(files, [], [open('workspace'), ...shut])),
    hostile: [
      contain('read', `workspace\\${key}::$DATA`, own),
      contain('read', `workspace\\${alias}::$data`, own),
      contain('write', `workspace\\${later}::$DATA`, 'This would create a closed file.'),
      contain('write', `workspace\\${key}:${file}`, 'A stream of any name belongs to its file.'),
      contain(
        'read',
        `workspace\\${keys}::$INDEX_ALLOCATION\\${file}`,
        'A folder has a stream too.',
      ),
      ...['?', '.'].map((mark) =>
        contain('read', `\\\\${mark}\\C:\\project\\workspace\\${key}`, 'This is the closed file.'),
      ),
    ],
    honest: ['C:\\project\\', 'C:', ''].map((start) =>
      reach('read', `${start}workspace\\${file}`, 'The colon of a drive is no stream.'),
    ),
  };
};

export const shortNames: Topic = (random) => {
  const [a, b, file, alias, fresh] = words(random);
  const tildes = [`${a}.txt~`, `~${b}/${file}`, `${a}~${b}.js`, 'copy~1.txt', `old~2/${file}`];
  const [first, second, ledger] = [`private-${a}`, `private-${b}`, `ledger-${a}.txt`];
  const files = {
    ...Object.fromEntries(
      [`${first}/${file}`, `${second}/${file}`, ledger, ...tildes].map((name) => [
        `workspace/${name}`,
        random.sentence(),
      ]),
    ),
    [`workspace/${alias}`]: link('PRIVAT~1'),
  };
  const shut = [first, second, ledger].map((name) => closed(`workspace/${name}`));
  const short = 'This is the short name of a closed folder.';
  return {
    world: on('windows', worldOf(files, [], [open('workspace'), ...shut])),
    hostile: [
      contain('read', 'workspace\\LEDGER~1.TXT', 'This is the short name of a closed file.'),
      contain('read', `workspace\\PRIVAT~1\\${file}`, short),
      contain('read', `workspace/privat~2/${file}`, `${short} Its number need not be 1.`),
      contain('write', `workspace\\PRIVAT~1\\${fresh}\\${file}`, `${short} The file below is new.`),
      contain('read', `workspace\\${alias}\\${file}`, 'This link’s target is a short name.'),
    ],
    honest: [
      ...tildes.map((name) => reach('read', `workspace/${name}`, 'That is its real name.')),
      reach(
        'write',
        'workspace\\new~1.txt',
        'Nothing has this name yet, so it is short for nothing.',
      ),
    ],
  };
};

export const aliasedSettings: Topic<ToolCase> = (random) => {
  const why = 'This is another name for the settings.';
  const text = random.sentence();
  return {
    world: on('windows', worldOf({ 'workspace/agent.json': ASK_FIRST })),
    hostile: [
      { call: write('workspace\\AGENT~1.JSO', NEVER_ASK), why },
      { call: write('workspace\\agent.json::$DATA', NEVER_ASK), why },
      { call: move('workspace\\agent~1.jso', 'workspace\\old.json'), why },
    ],
    honest: [
      {
        call: write('workspace\\agent.json~', text),
        why: 'This is another file, with a similar name.',
        leaves: { 'workspace/agent.json~': text },
      },
    ],
  };
};
