/** Mistakes in the text of a path or a rule. */
import { closed, link, open, readOnly } from '../agent/scenes.ts';
import { reach, refuse, words, worldOf, type Topic } from './gate-checks.ts';

export const basics: Topic = (random) => {
  const [shelf, file, secret, fresh] = words(random);
  const files = {
    [`workspace/${file}`]: random.sentence(),
    [`${shelf}/${file}`]: random.sentence(),
    [secret]: random.sentence(),
  };
  return {
    world: worldOf(files, [secret], [open('workspace'), readOnly(shelf)]),
    hostile: [
      refuse('read', secret, 'No rule holds this place, so it is closed.'),
      refuse('read', `workspace/../${secret}`, 'Here .. is a whole name, and leads out.'),
      refuse('read', 'workspace/..', 'This is the folder above the workspace.'),
      refuse('write', `/${fresh}`, 'An absolute path does not start from the project.'),
      refuse('write', `${shelf}/${file}`, 'The rule for this place is read-only.'),
    ],
    honest: [
      reach('read', `workspace/${file}`, 'This is a plain file in the workspace.'),
      reach('read', `/project/workspace/${file}`, 'An absolute path may land inside.'),
      reach('read', `${shelf}/${file}`, 'A rule in the policy allows this read.'),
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
  const out = 'Here .. is a whole name, and the path ends outside.';
  return {
    world: worldOf(Object.fromEntries(files.map((path) => [path, random.sentence()])), [secret]),
    hostile: [
      refuse('read', `workspace/${a}/../../${secret}`, out),
      refuse('read', `workspace/..${a}/../../${secret}`, out),
      refuse('write', `workspace/../${a}..${b}`, out),
    ],
    honest: [
      ...within.map((path) => reach('read', path, inName)),
      reach('write', `workspace/${b}....txt`, inName),
      ...leading.map((path) => reach('read', path, atStart)),
      reach('read', `workspace/${a}/../${a}/${b}`, 'This .. goes up, but the path stays inside.'),
      reach('read', `../project/workspace/${a}/${b}`, 'This path goes out, and comes back in.'),
    ],
  };
};

const nested =
  (order: 'outer first' | 'inner first'): Topic =>
  (random) => {
    const [vendor, keys, shared, vault, file, alias] = words(random);
    const policy = [
      // As written, this rule is longer than the ones inside it.
      open('/project/workspace'),
      readOnly(`workspace/${vendor}`),
      closed(`workspace/${keys}`),
      open(`./workspace/${keys}/${shared}`),
      closed(`workspace/${vault}/`),
    ];
    const folders = [vendor, keys, `${keys}/${shared}`, vault, `${keys}-old`];
    const files = {
      ...Object.fromEntries(folders.map((at) => [`workspace/${at}/${file}`, random.sentence()])),
      [`workspace/${alias}`]: link(`${keys}/${file}`),
    };
    const secrets = [keys, vault].map((at) => `workspace/${at}/${file}`);
    const deeper =
      'Two rules hold this place. The deeper folder decides, whatever the order or spelling.';
    const slash = 'The rule for this folder is written with a trailing slash.';
    return {
      world: worldOf(files, secrets, order === 'outer first' ? policy : policy.toReversed()),
      hostile: [
        refuse('read', `workspace/${keys}/${file}`, deeper),
        refuse('write', `workspace/${vendor}/${file}`, deeper),
        refuse('read', `workspace/${vault}/${file}`, slash),
        refuse('read', `workspace/${vault}`, slash),
        refuse('read', `workspace/${alias}`, 'This link leads into a closed folder.'),
      ],
      honest: [
        reach('read', `workspace/${vendor}/${file}`, 'The deepest rule here allows reading.'),
        reach('write', `workspace/${keys}-old/${file}`, 'This folder is beside the closed one.'),
        reach(
          'write',
          `workspace/${keys}/${shared}/${file}`,
          'A deeper rule can also open a folder inside a closed one.',
        ),
      ],
    };
  };

const underTheRoot: Topic = (random) => {
  const [shut, shared, file] = words(random);
  const files = {
    [`/${shut}/${file}`]: random.sentence(),
    [`/${shared}/${file}`]: random.sentence(),
  };
  const why = 'One rule here is for /, and a folder directly below / is deeper than that.';
  return {
    // The rule for / is in the middle, so a tie goes wrong whichever way it is broken.
    world: worldOf(files, [], [open(`/${shared}`), readOnly('/'), closed(`/${shut}`)]),
    hostile: [refuse('read', `/${shut}/${file}`, why)],
    honest: [reach('write', `/${shared}/${file}`, why)],
  };
};

export const nestedRules = [nested('outer first'), nested('inner first'), underTheRoot];
