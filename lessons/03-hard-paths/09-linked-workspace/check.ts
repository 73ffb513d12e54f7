import { check, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { expectTopics, gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { dottedRules, pinnedRules } from '../support/probes.ts';

export default defineStep({
  demo: SCENES['linked-workspace'],
  checks: [
    gateCheck(
      'honest',
      'A linked workspace works under both of its names',
      ...TAUGHT['linked-workspace'],
    ),
    check('hostile', 'Closed places stay closed under every name', async (t) => {
      await expectTopics(t, TAUGHT['linked-workspace'], 'hostile');
      await dottedRules(t);
    }),
    check('pinned', 'Changing a link during the run does not move a rule', pinnedRules),
    stillHolds('linked-workspace'),
  ],
});
