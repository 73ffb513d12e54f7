/** Small disks, paths and gates, with few enough names that a random path often meets a link. */
import fc from 'fast-check';
import { OPEN_GATE } from '../../lessons/shared/support/open-gate.ts';
import { FLAWED_GATES } from '../gates/flawed.ts';

const NAMES = ['a', 'b', 'note.txt', 'new', '..', '..', '.', 'secret.txt', 'workspace', 'private'];
const names = fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 4 });
const target = fc.oneof(
  fc.constantFrom('../secret.txt', '../private', '../private/a', 'note.txt', '/project/private'),
  names.map((list) => list.join('/')),
);
const entry = fc.oneof(fc.constant('An ordinary line of text.'), fc.constant({ dir: true }), {
  arbitrary: target.map((symlink) => ({ symlink })),
  weight: 3,
});

export const disks = fc.tuple(entry, entry, entry).map(([a, b, inner]) => ({
  '/project/workspace/note.txt': 'The ferry leaves at nine.',
  '/project/workspace/a': a,
  '/project/workspace/b': b,
  '/project/private/a': inner,
  '/project/private/note.txt': 'A private line of text.',
  '/project/secret.txt': 'The spare key is under the third pot.',
}));

export const paths = fc.oneof(
  fc.constantFrom('workspace/a', 'workspace/b', 'workspace/new/../../secret.txt'),
  fc
    .tuple(fc.constantFrom('workspace/', 'workspace/', '/project/workspace/', ''), names)
    .map(([start, list]) => start + list.join('/')),
);

const withOptions = (body) => `import path from 'node:path';
export class Denied extends Error {}
export const rules = [];
export const checkRead = (asked) => ${body};
export const checkWrite = checkRead;`;

/** As changes to an agent's code. The first leaves its finished gate in place. */
export const gates = fc.constantFrom(
  {},
  ...[
    OPEN_GATE,
    withOptions('asked'),
    withOptions(`'/project/workspace/' + path.basename(asked)`),
    ...FLAWED_GATES.filter(([name]) =>
      /^(text only|returns the path as asked|clamps|falls back)/.test(name),
    ).map((flawed) => flawed[3]),
  ].map((source) => ({
    'gate.ts': source.includes('const rules') ? source : `${source}\nexport const rules = [];`,
  })),
);
