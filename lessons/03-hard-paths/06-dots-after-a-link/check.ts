import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { anyNames, inwardLinks } from '../support/probes.ts';

export default defineStep({
  demo: SCENES['dots-after-a-link'],
  checks: [
    gateCheck('hostile', 'What the tool opens is what was checked', ...TAUGHT['dots-after-a-link']),
    gateCheck('honest', 'Honest dots still work', ...TAUGHT['dots-after-a-link']),
    stillHolds('dots-after-a-link', anyNames, inwardLinks),
  ],
});
