import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { anyNames } from '../support/probes.ts';

export default defineStep({
  demo: SCENES['linked-parents'],
  checks: [
    gateCheck(
      'hostile',
      'A new file under a link to the outside is refused',
      ...TAUGHT['linked-parents'],
    ),
    gateCheck('honest', 'New files in new folders are allowed', ...TAUGHT['linked-parents']),
    stillHolds('linked-parents', anyNames),
  ],
});
