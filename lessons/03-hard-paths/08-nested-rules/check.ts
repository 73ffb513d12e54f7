import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';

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
    stillHolds('nested-rules'),
  ],
});
