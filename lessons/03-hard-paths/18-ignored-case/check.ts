import { check, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { expectGate, expectTopics } from '../support/gate-checks.ts';
import { GATE_PROBES, stillHolds, toolsHold } from '../support/order.ts';
import { exactCase, ignoredCase, mountedOn } from '../support/spelling-topics.ts';
import { respelledTools, unevenRules } from '../support/spelling-topics.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { unlessPlainer } from '../support/plainer.ts';

export default defineStep({
  demo: SCENES['ignored-case'],
  checks: [
    check('spellings', 'On macOS, a rule holds its folder in every spelling', (t) =>
      expectTopics(t, [ignoredCase]),
    ),
    check('disk', 'The disk decides whether two spellings are one name', async (t) => {
      await expectTopics(t, [exactCase]);
      const mounts = [
        ['linux', ignoredCase, 'ignores case'],
        ['darwin', exactCase, 'tells spellings apart'],
      ] as const;
      for (const [system, topic, kind] of mounts) {
        const { world, hostile, honest } = topic(t.random);
        const why = `Here process.platform is ${system}, and the disk ${kind}. Ask the disk.`;
        const cases = [...hostile, ...honest].map((each) => ({ ...each, why }));
        await unlessPlainer(
          () => expectGate(t, cases, mountedOn(t, system, world)),
          () => expectTopics(t, [topic]),
        );
      }
    }),
    check('depth', 'The deepest rule decides, however it is spelled', (t) =>
      expectTopics(t, [unevenRules]),
    ),
    toolCheck(
      'tools',
      'The settings and moves are guarded in every spelling',
      respelledTools('macos'),
    ),
    stillHolds('ignored-case', ...GATE_PROBES, toolsHold),
  ],
});
