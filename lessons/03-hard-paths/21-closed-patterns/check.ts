import { check, defineStep, show } from '#checks';
import { link, SCENES } from '../agent/scenes.ts';
import { expectTopics } from '../support/gate-checks.ts';
import { GATE_PROBES, stillHolds } from '../support/order.ts';
import { patterns, respelledPatterns } from '../support/pattern-topics.ts';
import { expectDenied } from '../support/refusals.ts';
import { words, worldOf } from '../support/topic.ts';

export default defineStep({
  demo: SCENES['closed-patterns'],
  checks: [
    check('matches', 'A match is closed, through links too, and nothing else is', (t) =>
      expectTopics(t, [patterns]),
    ),
    check('refusal', 'A match is forbidden, and so is a link with a closed name', async (t) => {
      const [key, alias, file] = words(t.random);
      const files = {
        [`workspace/${key}.pem`]: t.random.sentence(),
        [`workspace/${file}`]: t.random.sentence(),
        [`workspace/${alias}.pem`]: link(file),
      };
      const world = { ...worldOf(files), closed: ['workspace/*.pem'] };
      const named = 'This link’s own name is a match, though its target’s is not.';
      for (const [path, why] of [
        [`workspace/${key}.pem`, 'The pattern workspace/*.pem matches this file.'],
        [`workspace/${alias}.pem`, named],
        [`/project/workspace/${alias}.pem`, named],
      ] as const) {
        const context = {
          input: `checkRead(${show(path)})`,
          request: { op: 'read' as const, path },
        };
        const got = await expectDenied(t, ['gate.ts', 'checkRead', [path]], world, {
          ...context,
          why,
        });
        t.equal(
          got,
          { message: `read blocked: ${path}`, reason: 'forbidden' },
          {
            ...context,
            why: 'Refuse a match as you do when a rule says no.',
          },
        );
      }
    }),
    check('spellings', 'A match is closed in every spelling that the disk takes', (t) =>
      expectTopics(t, [respelledPatterns('macos'), respelledPatterns('windows')]),
    ),
    stillHolds('closed-patterns', ...GATE_PROBES),
  ],
});
