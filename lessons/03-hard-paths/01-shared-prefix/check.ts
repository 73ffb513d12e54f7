import { check, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { anyNames } from '../support/probes.ts';

export default defineStep({
  demo: SCENES['shared-prefix'],
  checks: [
    gateCheck('hostile', 'A neighbour with a similar name is refused', ...TAUGHT['shared-prefix']),
    gateCheck(
      'honest',
      'The folder and all below it are allowed, even for /',
      ...TAUGHT['shared-prefix'],
    ),
    check('names', 'isInside is right whatever the names are', anyNames),
    stillHolds('shared-prefix'),
  ],
});
