import { check, defineStep, show } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck, stillHolds, words } from '../support/gate-checks.ts';
import { TAUGHT, taughtBefore } from '../support/order.ts';

const anyName = check('names', 'isInside is right whatever the names are', async (t) => {
  const [a, b] = words(t.random);
  const literal = 'Any character may be in a folder’s name, and stands only for itself.';
  const pairs: [folder: string, place: string, inside: boolean, why: string][] = [
    [`/${a}/${b}`, `/${a}`, false, 'This place is the folder’s parent.'],
    [`/${a}`, `/${a}${b}`, false, 'This place only starts with the same letters as the folder.'],
    [`/${a}`, `/${a}/..${b}`, true, 'This name only starts with two dots. It lies below.'],
    [`/[${a}]`, `/[${a}]/${b}`, true, literal],
    [`/${a}.${b}`, `/${a}-${b}`, false, literal],
    [`/${a}`, `/${a.toUpperCase()}/${b}`, false, 'On this disk, capitals make another name.'],
  ];
  for (const [folder, place, inside, why] of pairs) {
    const { value, thrown } = await t.call('resolve.ts', 'isInside', [folder, place]);
    t.expect(!thrown && Boolean(value) === inside, {
      input: `isInside(${show(folder)}, ${show(place)})`,
      expected: show(inside),
      actual: thrown ? `It threw: ${thrown.message}` : show(value),
      why,
    });
  }
});

export default defineStep({
  demo: SCENES['shared-prefix'],
  checks: [
    gateCheck('hostile', 'A neighbour with a similar name is refused', ...TAUGHT['shared-prefix']),
    gateCheck(
      'honest',
      'The folder and all below it are allowed, even for /',
      ...TAUGHT['shared-prefix'],
    ),
    anyName,
    stillHolds(taughtBefore('shared-prefix')),
  ],
});
