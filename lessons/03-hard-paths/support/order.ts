import { check, type Check } from '#checks';
import { expectTopics } from './gate-checks.ts';
import * as link from './link-topics.ts';
import * as name from './name-topics.ts';
import type { Probe } from './probes.ts';
import * as rule from './rule-topics.ts';
import type { Topic } from './topic.ts';

/** The gate's topics, under the step that teaches them. */
export const TAUGHT = {
  'shared-prefix': [name.sharedPrefix, name.rootFolder],
  'honest-dots': [name.honestDots],
  links: [link.links],
  'linked-parents': [link.linkedParents],
  'dangling-links': [link.danglingLinks],
  'dots-after-a-link': [link.dotsAfterALink],
  cycles: [link.cycles],
  'nested-rules': rule.nestedRules,
  'linked-workspace': [rule.linkedWorkspace, rule.twoNames],
  'link-itself': [],
} satisfies Record<string, Topic[]>;

/** Everything that the gate gets right when this step begins, and the probes of the files that it edits. */
export function stillHolds(step: keyof typeof TAUGHT, ...probes: Probe[]): Check {
  const earlier = Object.values<Topic[]>(TAUGHT).slice(0, Object.keys(TAUGHT).indexOf(step));
  return check('earlier', 'What the gate got right before, it still does', async (t) => {
    await expectTopics(t, [name.basics, ...earlier.flat()]);
    for (const probe of probes) await probe(t);
  });
}
