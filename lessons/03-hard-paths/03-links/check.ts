import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { anyNames } from '../support/probes.ts';

export default defineStep({
  demo: SCENES.links,
  checks: [
    gateCheck('hostile', 'A link that leads outside is refused', ...TAUGHT.links),
    gateCheck('honest', 'Links that stay inside, and new files, still work', ...TAUGHT.links),
    stillHolds('links', anyNames),
  ],
});
