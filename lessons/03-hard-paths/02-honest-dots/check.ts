import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';

export default defineStep({
  demo: SCENES['honest-dots'],
  checks: [
    gateCheck(
      'honest',
      'Dots in a name, and dots that stay inside, are allowed',
      ...TAUGHT['honest-dots'],
    ),
    gateCheck('hostile', 'Dots that lead outside are refused', ...TAUGHT['honest-dots']),
    stillHolds('honest-dots'),
  ],
});
