import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck, stillHolds } from '../support/gate-checks.ts';
import { TAUGHT, taughtBefore } from '../support/order.ts';

export default defineStep({
  demo: SCENES['linked-parents'],
  checks: [
    gateCheck(
      'hostile',
      'A new file under a link to the outside is refused',
      ...TAUGHT['linked-parents'],
    ),
    gateCheck('honest', 'New files in new folders are allowed', ...TAUGHT['linked-parents']),
    stillHolds(taughtBefore('linked-parents')),
  ],
});
