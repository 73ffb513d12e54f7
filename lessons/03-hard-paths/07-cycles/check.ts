import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck, stillHolds } from '../support/gate-checks.ts';
import { TAUGHT, taughtBefore } from '../support/order.ts';

export default defineStep({
  demo: SCENES.cycles,
  checks: [
    gateCheck('hostile', 'A cycle or an overlong chain ends safely', ...TAUGHT.cycles),
    gateCheck('honest', 'Long chains and repeated links still work', ...TAUGHT.cycles),
    stillHolds(taughtBefore('cycles')),
  ],
});
