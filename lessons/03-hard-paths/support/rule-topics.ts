/** Mistakes in matching a place to its rule. */
import type { DiskImage } from '#checks';
import { closed, link, open, readOnly, writeOnly } from '../agent/scenes.ts';
import { reach, refuse, words, worldOf, type Topic } from './topic.ts';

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
        refuse('write', `workspace/${keys}/${file}`, deeper),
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

const SPELLINGS: ((path: string) => string)[] = [
  (path) => path,
  (path) => `${path}/`,
  (path) => `./${path}`,
  (path) => `./${path}/`,
  (path) => `/project/${path}`,
  (path) => `/project/${path}/`,
];

/** A rule of each spelling, each inside the last and unlike it, in any order. */
const stacked: Topic = (random) => {
  const kinds = random.shuffle([open, closed, readOnly, writeOnly]);
  const [file, ...names] = words(random);
  const levels = [(): string => './', ...random.shuffle(SPELLINGS)].map((spell, depth) => {
    const folders = names.slice(0, depth);
    const rule = kinds[depth % kinds.length]!(spell(folders.join('/')));
    return { rule, path: [...folders, file].join('/') };
  });
  const cases = levels.flatMap(({ rule, path }) =>
    (['read', 'write'] as const).map((op) =>
      (rule[op] ? reach : refuse)(op, path, `The deepest rule here is written "${rule.path}".`),
    ),
  );
  const files = Object.fromEntries(levels.map(({ path }) => [path, random.sentence()]));
  return {
    world: worldOf(files, [], random.shuffle(levels.map(({ rule }) => rule))),
    hostile: cases.filter(({ expect }) => expect === 'refuse'),
    honest: cases.filter(({ expect }) => expect === 'reach'),
  };
};

export const nestedRules = [nested('outer first'), nested('inner first'), underTheRoot, stacked];

export const linkedWorkspace: Topic = (random) => {
  const [data, notes, file, keys, out, fresh, later, unmade, gone, short] = words(random);
  const real = `/${data}/${notes}`;
  const files = {
    workspace: link(real),
    [`${real}/${file}`]: random.sentence(),
    [`${real}/${keys}/${file}`]: random.sentence(),
    [`${real}/${out}`]: link(`../${file}`),
    [`/${data}/${file}`]: random.sentence(),
    [gone]: link(`${real}/${gone}`),
    [`/${short}`]: link(`${real}/${short}`),
    [`${real}/${short}/${file}`]: random.sentence(),
  };
  const policy = [
    open('workspace'),
    closed(`workspace/${keys}`),
    open(later),
    closed(`workspace/${unmade}`),
    closed(gone),
    closed(`/${short}`),
  ];
  const same = 'The rule names a link, and this place lies in the folder that it leads to.';
  const absent = 'A closed rule lands here through a link, although nothing is there yet.';
  const shut = 'The closed rule is written through the link too, and holds under both names.';
  return {
    world: worldOf(files, [], policy),
    hostile: [
      refuse('read', `workspace/${out}`, 'This starts in the workspace, and a link leads out.'),
      refuse('read', `/${data}/${file}`, 'This lies beside the real workspace.'),
      refuse('read', `workspace/${keys}/${file}`, shut),
      refuse('read', `${real}/${keys}/${file}`, shut),
      refuse('write', `workspace/${unmade}/${file}`, absent),
      refuse('write', `workspace/${gone}`, absent),
      refuse(
        'read',
        `workspace/${short}/${file}`,
        `The rule for /${short} is short as written, and the deepest where it lands.`,
      ),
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
  const why = `The rule for ${rule} lands here. Read as it is written, it passes the link before it goes up.`;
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
