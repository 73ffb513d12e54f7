import { check, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { anyNames, inwardLinks } from '../support/probes.ts';

export default defineStep({
  demo: SCENES['dangling-links'],
  checks: [
    gateCheck('hostile', 'A dangling link to the outside is refused', ...TAUGHT['dangling-links']),
    gateCheck('honest', 'New files and working links are allowed', ...TAUGHT['dangling-links']),
    check('inward', 'One that points inside is followed truly, or refused', inwardLinks),
    stillHolds('dangling-links', anyNames),
  ],
});
