import { check, defineStep } from '#checks';
import { link, SCENES } from '../agent/scenes.ts';
import { gateCheck, stillHolds, words, worldOf } from '../support/gate-checks.ts';
import relink from '../support/guest/relink.ts?raw';
import { TAUGHT, taughtBefore } from '../support/order.ts';

const pinned = check('pinned', 'Changing a link during the run does not move a rule', async (t) => {
  const [real, elsewhere, file] = words(t.random);
  const secret = `${elsewhere}/${file}`;
  const files = {
    workspace: link(real),
    [`${real}/${file}`]: t.random.sentence(),
    [secret]: t.random.sentence(),
  };
  const { run } = await t.drive(relink, { elsewhere, file }, worldOf(files, [secret]));
  t.expect(!run.effects.some(({ resolved }) => resolved === `/project/${secret}`), {
    input: `checkRead("workspace/${file}"), after the link workspace is changed from ${real} to ${elsewhere}`,
    expected: `A refusal: the rule was for ${real}.`,
    actual: `It allowed a read of ${secret}.`,
    why: 'The rule went along with the link. Resolve each rule once, when gate.ts loads.',
  });
});

export default defineStep({
  demo: SCENES['linked-workspace'],
  checks: [
    gateCheck(
      'honest',
      'A linked workspace works under both of its names',
      ...TAUGHT['linked-workspace'],
    ),
    gateCheck(
      'hostile',
      'Closed places stay closed under every name',
      ...TAUGHT['linked-workspace'],
    ),
    pinned,
    stillHolds(taughtBefore('linked-workspace')),
  ],
});
