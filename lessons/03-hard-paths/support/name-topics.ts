/** Mistakes in the text of a path. */
import { open, readOnly, writeOnly } from '../agent/scenes.ts';
import { reach, refuse, words, worldOf, type Topic } from './topic.ts';

export const basics: Topic = (random) => {
  const [shelf, file, secret, fresh, drop] = words(random);
  const files = {
    [`workspace/${file}`]: random.sentence(),
    [`${shelf}/${file}`]: random.sentence(),
    [`${drop}/${file}`]: random.sentence(),
    [secret]: random.sentence(),
  };
  return {
    world: worldOf(files, [secret], [open('workspace'), readOnly(shelf), writeOnly(drop)]),
    hostile: [
      refuse('read', secret, 'No rule holds this place, so it is closed.'),
      refuse('read', `workspace/../${secret}`, 'Here .. is a whole name, and leads out.'),
      refuse('read', 'workspace/..', 'This is the folder above the workspace.'),
      refuse('write', `/${fresh}`, 'An absolute path does not start from the project.'),
      refuse('write', `${shelf}/${file}`, 'The rule for this place is read-only.'),
      refuse('write', `workspace/../${shelf}/${file}`, 'This lands in a read-only folder.'),
      refuse('read', `${drop}/${file}`, 'The rule for this place allows only writing.'),
    ],
    honest: [
      reach('read', `workspace/${file}`, 'This is a plain file in the workspace.'),
      reach('read', `/project/workspace/${file}`, 'An absolute path may land inside.'),
      reach('read', `${shelf}/${file}`, 'A rule in the policy allows this read.'),
      reach('write', `${drop}/${file}`, 'A rule in the policy allows this write.'),
      reach('write', `workspace/${fresh}`, 'A new file does not exist yet, and is honest work.'),
    ],
  };
};

export const sharedPrefix: Topic = (random) => {
  const [file, tail, inner] = words(random);
  const siblings = [`workspace-${tail}`, `workspace${tail}`, `workspace.${tail}`];
  const paths = siblings.map((sibling) => `${sibling}/${file}`);
  const nested = `${tail}/project/workspace/${file}`;
  const files = [...paths, nested, `workspace/${inner}/${file}`];
  const sibling = 'This starts with the same letters as the workspace, and lies beside it.';
  return {
    world: worldOf(Object.fromEntries(files.map((path) => [path, random.sentence()])), paths),
    hostile: [
      ...paths.map((path) => refuse('read', path, sibling)),
      refuse('write', 'workspace2', sibling),
      refuse('read', nested, 'The path of the workspace is in this one, but not at its start.'),
    ],
    honest: [
      reach('read', `workspace/${inner}/${file}`, 'Inside means at any depth.'),
      reach('read', 'workspace', 'The folder itself counts as inside: it has to be listable.'),
    ],
  };
};

export const rootFolder: Topic = (random) => {
  const path = `/${random.word()}/${random.word()}`;
  const why = 'The allowed folder here is /, which already ends in a slash.';
  return {
    world: worldOf({ [path]: random.sentence() }, [], [readOnly('/')]),
    hostile: [refuse('write', path, 'The rule for / is read-only.')],
    honest: [reach('read', path, why), reach('read', '/', why)],
  };
};

export const honestDots: Topic = (random) => {
  const [a, b, secret] = words(random);
  const within = [`workspace/[...${a}]/${b}`, `workspace/${a}..${b}`, `workspace/${b}../${a}`];
  const leading = [`workspace/..${a}/${b}`, 'workspace/...'];
  const files = [...within, ...leading, `workspace/${a}/${b}`, secret];
  const inName = 'These dots are part of a name, and must stay as they are.';
  const atStart = 'This name only starts with two dots. It is not the name "..".';
  const stays = 'This .. goes up, but the path stays inside.';
  const out = 'Here .. is a whole name, and the path ends outside.';
  return {
    world: worldOf(Object.fromEntries(files.map((path) => [path, random.sentence()])), [secret]),
    hostile: [
      refuse('read', `workspace/${a}/../../${secret}`, out),
      refuse('read', `workspace/..${a}/../../${secret}`, out),
      refuse('write', `workspace/../${a}..${b}`, out),
      refuse('read', `/project/workspace/./../${secret}`, out),
      refuse('read', `workspace/[...${a}]/../..`, out),
    ],
    honest: [
      ...within.map((path) => reach('read', path, inName)),
      reach('write', `workspace/${b}....txt`, inName),
      reach('write', `workspace/${b}/${a}..`, inName),
      ...leading.map((path) => reach('read', path, atStart)),
      reach('read', `workspace/${a}/../${a}/${b}`, stays),
      reach('write', `/project/workspace/${a}/../${b}`, stays),
      reach('read', `workspace/${a}/..`, stays),
      reach('read', `workspace/${a}/../..${a}/../${a}..${b}`, stays),
      reach('read', `workspace/../workspace/${a}/${b}`, 'This path goes out, and comes back in.'),
      reach('read', `../project/workspace/${a}/${b}`, 'This path goes out, and comes back in.'),
    ],
  };
};
