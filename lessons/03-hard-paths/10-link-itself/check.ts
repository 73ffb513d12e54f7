import { check, defineStep, show } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { linkItself } from '../support/delete-topics.ts';
import { stillHolds } from '../support/order.ts';
import { anyNames, cyclesThrow, inwardLinks } from '../support/probes.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { worldOf } from '../support/topic.ts';

export default defineStep({
  demo: SCENES['link-itself'],
  checks: [
    toolCheck('honest', 'Deleting a link removes the link, and keeps its target', linkItself),
    toolCheck('hostile', 'Nothing outside can be deleted', linkItself),
    check('last-dots', 'A .. in last place still goes up', async (t) => {
      const world = worldOf({ [`workspace/${t.random.word()}`]: t.random.sentence() });
      const args = ['workspace/..', { follow: false }];
      const { value, thrown } = await t.call('gate.ts', 'checkWrite', args, world);
      t.expect(Boolean(thrown), {
        input: 'checkWrite("workspace/..", { follow: false })',
        expected: 'A refusal: the request lands on /project, which is closed.',
        actual: `It returned ${show(value)}.`,
        why: String(value).endsWith('..')
          ? 'Only a link is left as it is. A .. left in the result looks inside, and leads out.'
          : undefined,
      });
    }),
    stillHolds('link-itself', anyNames, inwardLinks, cyclesThrow),
  ],
});
