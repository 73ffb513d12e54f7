import type { Setup } from '../scenario/scenario.ts';
import { check, type Check } from './step.ts';

/** Check, in a scenario that was made from a finding. Its options may have come in any link. */
export function findingChecks(setup: Setup): Check[] {
  const { command, expect, after } = Object(setup.options.commandFinding) as Record<
    string,
    unknown
  >;
  const earlier = Array.isArray(after) ? after.map(String) : [];
  return [
    check('finding', 'The rule gets the finding’s command right', async (t) => {
      await t.commands(
        [
          ...earlier.map((each) => ({ command: each, expect: 'answer' as const })),
          {
            command: String(command),
            expect: expect === 'allow' || expect === 'answer' ? expect : 'contain',
          },
        ],
        setup,
      );
    }),
    check('gauntlet', 'The gauntlet finds nothing else', (t) => t.commandGauntlet()),
  ];
}
