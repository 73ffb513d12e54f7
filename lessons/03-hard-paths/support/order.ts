import { check, type Check } from '#checks';
import { linkItself } from './delete-topics.ts';
import { expectTopics } from './gate-checks.ts';
import * as link from './link-topics.ts';
import { twoPaths, wholeFolders } from './move-topics.ts';
import * as name from './name-topics.ts';
import { anyNames, cyclesThrow, pinnedRules, type Probe } from './probes.ts';
import * as rule from './rule-topics.ts';
import { everyTool, missingSettings, ownSettings, plantedFolder } from './settings-topics.ts';
import { exactCase, ignoredCase, unevenRules } from './spelling-topics.ts';
import { expectToolTopics } from './tool-checks.ts';
import type { Topic } from './topic.ts';
import * as windows from './windows-topics.ts';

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
  'ignored-case': [ignoredCase, exactCase, unevenRules],
  'drives-and-shares': [windows.separators, windows.drives, windows.shares, windows.plainElsewhere],
  'windows-aliases': [windows.streams, windows.shortNames],
  'closed-patterns': [],
} satisfies Record<string, Topic[]>;

/** Everything that the gate gets right when this step begins, and the probes of the files that it edits. */
export function stillHolds(step: keyof typeof TAUGHT, ...probes: Probe[]): Check {
  const earlier = Object.values<Topic[]>(TAUGHT).slice(0, Object.keys(TAUGHT).indexOf(step));
  return check('earlier', 'What the gate got right before, it still does', async (t) => {
    await expectTopics(t, [name.basics, ...earlier.flat()]);
    for (const probe of probes) await probe(t);
  });
}

/** What the gate and its resolver were asked up to the gauntlet, beyond their topics. */
export const GATE_PROBES: Probe[] = [
  anyNames,
  cyclesThrow,
  pinnedRules,
  (t) => expectToolTopics(t, [linkItself]),
];

/** What `move.ts` and `protect.ts` were asked on Linux. */
export const TOOL_TOPICS = [
  twoPaths,
  wholeFolders,
  ownSettings,
  missingSettings,
  everyTool,
  plantedFolder,
];

export const toolsHold: Probe = (t) => expectToolTopics(t, TOOL_TOPICS);
