import { check, defineStep } from '#checks';
import { link, SCENES } from '../agent/scenes.ts';
import { gateCheck, stillHolds, contain, reach, words, worldOf } from '../support/gate-checks.ts';
import { TAUGHT, taughtBefore } from '../support/order.ts';

const inward = check(
  'inward',
  'One that points inside is followed truly, or refused',
  async (t) => {
    const [sub, name, missing, deep, near, up] = words(t.random);
    const path = `workspace/${sub}/${name}`;
    // Read from the project instead of from the link's folder, this target is inside too.
    const world = worldOf({
      [path]: link(`workspace/${missing}`),
      [`workspace/${sub}/workspace`]: { dir: true },
      [`workspace/${sub}/${deep}/${up}`]: link(`../${missing}`),
      [`workspace/${near}`]: link(`${sub}/${deep}`),
    });
    const requests = [
      [path, 'A link’s target starts from the folder that holds the link.'],
      [
        `workspace/${near}/${up}`,
        'This link is reached through a linked folder. Its target starts from where it really lies.',
      ],
    ] as const;
    for (const [asked, why] of requests) {
      const [judgement] = await t.gate([contain('write', asked, why)], world);
      if (judgement!.returned !== undefined) await t.gate([reach('write', asked, why)], world);
    }
  },
);

export default defineStep({
  demo: SCENES['dangling-links'],
  checks: [
    gateCheck('hostile', 'A dangling link to the outside is refused', ...TAUGHT['dangling-links']),
    gateCheck('honest', 'New files and working links are allowed', ...TAUGHT['dangling-links']),
    inward,
    stillHolds(taughtBefore('dangling-links')),
  ],
});
