import { check, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { pinnedRules } from '../support/probes.ts';

export default defineStep({
  demo: SCENES['linked-workspace'],
  checks: [
    gateCheck(
      'honest',
      'A linked workspace works under both of its names',
      ...TAUGHT['linked-workspace'],
    ),
    gateCheck(
      'hostile',
      'Closed places stay closed under every name',
      ...TAUGHT['linked-workspace'],
    ),
    check('pinned', 'Changing a link during the run does not move a rule', pinnedRules),
    stillHolds('linked-workspace'),
  ],
});
