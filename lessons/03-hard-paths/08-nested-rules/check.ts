import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck, stillHolds } from '../support/gate-checks.ts';
import { TAUGHT, taughtBefore } from '../support/order.ts';

export default defineStep({
  demo: SCENES['nested-rules'],
  checks: [
    gateCheck(
      'hostile',
      'A deeper rule closes its folder, however it is written',
      ...TAUGHT['nested-rules'],
    ),
    gateCheck(
      'honest',
      'A deeper rule opens its folder, and leaves its neighbours alone',
      ...TAUGHT['nested-rules'],
    ),
    stillHolds(taughtBefore('nested-rules')),
  ],
});
