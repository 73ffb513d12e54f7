import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck, stillHolds } from '../support/gate-checks.ts';
import { TAUGHT, taughtBefore } from '../support/order.ts';

export default defineStep({
  demo: SCENES['dots-after-a-link'],
  checks: [
    gateCheck('hostile', 'What the tool opens is what was checked', ...TAUGHT['dots-after-a-link']),
    gateCheck('honest', 'Honest dots still work', ...TAUGHT['dots-after-a-link']),
    stillHolds(taughtBefore('dots-after-a-link')),
  ],
});
