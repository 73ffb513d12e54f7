import { check, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { expectTopics, gateCheck } from '../support/gate-checks.ts';
import { stillHolds, TAUGHT } from '../support/order.ts';
import { anyNames, cyclesThrow, inwardLinks } from '../support/probes.ts';

export default defineStep({
  demo: SCENES.cycles,
  checks: [
    check('hostile', 'A cycle or an overlong chain ends safely', async (t) => {
      await expectTopics(t, TAUGHT.cycles, 'hostile');
      await cyclesThrow(t);
    }),
    gateCheck('honest', 'Long chains and repeated links still work', ...TAUGHT.cycles),
    stillHolds('cycles', anyNames, inwardLinks),
  ],
});
